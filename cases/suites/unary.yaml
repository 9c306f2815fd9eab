description: For elementwise ops of one tensor.
use: [elementwise]
