"""How the GM's rulings reach the rules: bonuses to rolls, waived limits, pins and corrections."""
