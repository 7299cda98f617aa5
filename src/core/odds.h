/* The inside of a snl_odds. */
#ifndef SNL_CORE_ODDS_H
#define SNL_CORE_ODDS_H

#include "core/odds_lengths.h"

enum { SNL_FIGURES = SNL_ODDS_MODE_TURNS + 1 };

struct snl_odds {
    double figures[SNL_FIGURES];
    snl_lengths lengths;
};

/* The length that only 10^-12 of the games that end outlast. NAN if none end, and INFINITY past a
 * limit. */
double snl_odds_horizon(const snl_odds *odds);

#endif
