op: exp
use: [unary]
