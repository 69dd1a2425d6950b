# Other headers that an export may give a column. Case, accents, spaces and punctuation don't matter.
# rn_cy: [Beds sold this year, camas_ano]
