"""What the adventures share: boards that play single turns, and a journey over them."""
