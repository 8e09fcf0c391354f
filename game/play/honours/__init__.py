"""What playing earns: medals, a rank, and the rewards that come with them."""
