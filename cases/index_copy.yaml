op: index_copy
use: [slice_write, overwrites]
without: [collisions_in_each_variant, one_slot, contention]
