snl_layer(snl_check snl_core snl_formats m)
snl_embed(snl_check drivers/Driver.java drivers/Pair.java drivers/driver.py
  drivers/driver.c drivers/call.c drivers/call.cpp)
