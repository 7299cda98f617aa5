/* Any text, through detection and through each format by name. Whatever is read must survive being
 * written and read again. */
#include "property.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const format *chosen = NULL;
    size_t next = 0;
    do {
        board_list boards = {0};
        read_text(chosen, (const char *)data, size, &boards);
        if (boards.count > 0) {
            check_round_trip(format_named("json"), boards.boards);
            if (chosen)
                check_round_trip(chosen, boards.boards);
        }
        board_list_free(&boards);
    } while ((chosen = format_at(next++)));
    return 0;
}
