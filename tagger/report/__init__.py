"""One page that sums up a batch of tagged tweets."""
