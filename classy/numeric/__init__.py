"""Mathematics without text: arrays in, arrays out."""
