op: sum
use: [reductions]
