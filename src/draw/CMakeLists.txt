snl_layer(snl_draw snl_core m)
