"""The chaos run: many games through faults and kills, and an audit of them."""
