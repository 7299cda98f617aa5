/* The syntax round a label, in the many languages that boards are pasted from. */
#ifndef SNL_FORMATS_LABELS_H
#define SNL_FORMATS_LABELS_H

#include "formats/words.h"

/* If the word or string here is a label, moves past it and any type to its value, and returns what
 * it names. Otherwise returns NULL. */
const label *skip_label(scanner *at);

/* Whether the token is part of a type or a constructor, as in new int[] or Arrays.asList. Any other
 * word might compute something, so it is not to be skipped. */
bool is_type_word(const scanner *at);

/* Whether the token's line is a comment of INI, properties, SQL, TeX or HTML. The scanner cannot
 * skip these for every reader, since a row of a table may start with a semicolon too. */
bool starts_comment(const scanner *at);

#endif
