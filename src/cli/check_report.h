/* What snl check found, on standard output. */
#ifndef SNL_CLI_CHECK_REPORT_H
#define SNL_CLI_CHECK_REPORT_H

#include "check/check.h"

snl_status print_finding(const finding *found, const check_request *request);
snl_status print_finding_json(const finding *found);

#endif
