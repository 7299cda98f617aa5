#include "cli/check_report.h"

#include "formats/writers.h"

#include <inttypes.h>
#include <jansson.h>

static const char *const verdicts[] = {
    [RIGHT] = "pass",    [WRONG_NUMBER] = "wrong", [NO_NUMBER] = "wrong",
    [CRASHED] = "crash", [TIMED_OUT] = "timeout",  [NOT_BUILT] = "build-error",
};

/* Text that is NULL or empty is null. */
static bool print_text(const char *key, const char *text) {
    json_t *value = text && *text ? json_string(text) : json_null();
    printf(",\"%s\":", key);
    json_dumpf(value, stdout, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    json_decref(value);
    return value;
}

static void print_number(const char *key, bool exists, int64_t number) {
    printf(exists ? ",\"%s\":%" PRId64 : ",\"%s\":null", key, number);
}

static bool print_board(const char *key, bool exists, const trial *board) {
    board_spec spec = trial_spec(board);
    printf(",\"%s\":%s", key, exists ? "" : "null");
    return !exists || write_json_value(&spec, stdout);
}

static bool print_fault(const finding *found) {
    bool built = found->reply.outcome != NOT_BUILT;
    if (!print_board("board", built, &found->board))
        return false;
    print_number("expected", built, found->board.expected);
    print_number("got", is_number(found->reply), found->reply.got);
    return print_text("diagnosis", found->diagnosis ? found->diagnosis->id : NULL) &&
           (found->recurs != AFTER_ONE || print_board("earlier", true, &found->earlier)) &&
           (is_number(found->reply) || (print_text("cause", found->testimony.what) &&
                                        print_text("stderr", found->testimony.errors.bytes)));
}

snl_status print_finding_json(const finding *found) {
    printf("{\"verdict\":\"%s\",\"boards\":%zu", verdicts[found->reply.outcome], found->boards);
    if (found->reply.outcome != RIGHT && !print_fault(found))
        return SNL_ERR_MEMORY;
    puts("}");
    return SNL_OK;
}
