"""What creatures own and leave lying: belongings, heaps, money and secret items."""
