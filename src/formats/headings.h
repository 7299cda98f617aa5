#ifndef SNL_FORMATS_HEADINGS_H
#define SNL_FORMATS_HEADINGS_H

/* Past a heading of a problem statement and whatever under it is not input, or `at` if none starts
 * there. */
const char *skip_heading(const char *at, const char *limit);

#endif
