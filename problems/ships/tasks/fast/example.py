fits = 0b1111
using = {"I": 0b0111, (2, 3): 0b1010}
options = [fits & pieces for pieces in using.values()]
print(bin(min(options, key=int.bit_count)))  # 0b1010
