op: add
use: [binary]
