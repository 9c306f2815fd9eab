from opconform import Contract, Unsupported, Rules
CONTRACTS=(Contract("op=one_hot","f32","doc",rules=Rules(result_dtype="float32")),)
UNSUPPORTED=(Unsupported("mode!=eager variant=out","out"),)
