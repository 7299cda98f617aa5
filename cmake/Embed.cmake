# Writes the file `input` as the C array `symbol`. See snl_embed.
file(READ ${input} hex HEX)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
file(WRITE ${symbol}.c "const char ${symbol}[] = {${bytes}0};\n")
