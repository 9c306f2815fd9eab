description: For elementwise ops of one tensor.
use: [elementwise]
without: [invalid, sampled_invalid]
