op: index_select
use: [reads]
without: [index_ranks]
