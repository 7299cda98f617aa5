/* The fast lane for big inputs, which are nearly all lines of two short numbers. It takes only such
 * lines, and leaves anything else to the scanner, so it changes no result. */
#include "formats/readers.h"

#include <endian.h>
#include <string.h>

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Room for two numbers of eight digits, what parts them and the line's end. */
enum { LONGEST_LINE = 24 };

/* Reads up to eight digits at once, with no branch on how many there are. Returns their end, which
 * is `at` if there are none or the first is 0. */
static inline const char *read_digits(const char *at, int64_t *value) {
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    uint64_t digits = le64toh(bytes) ^ EACH_BYTE('0');
    uint64_t others = (digits | (digits + EACH_BYTE(0x76))) & EACH_BYTE(0x80);
    int count = others ? __builtin_ctzll(others) / 8 : 8;
    if (count == 0 || *at == '0')
        return at;
    digits <<= 64 - 8 * count;
    digits = (10 * digits + (digits >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
    digits = (100 * digits + (digits >> 16)) & UINT64_C(0x0000ffff0000ffff);
    *value = (int64_t)((10000 * digits + (digits >> 32)) & UINT32_MAX);
    return at + count;
}

size_t read_plain_pairs(reading *in, jump_kind kind, size_t most) {
    draft *board = in->board;
    size_t room =
        (board->capacity < SNL_MAX_JUMPS ? board->capacity : SNL_MAX_JUMPS) - board->count;
    snl_jump *jumps = room ? board->jumps + board->count : NULL;
    const char *const limit = in->at.limit;
    const char *done = NULL;
    size_t count = 0;
    for (const char *line = in->at.first;
         count < most && count < room && limit - line > LONGEST_LINE; count++) {
        const char *gap = read_digits(line, &jumps[count].from);
        if (gap == line || (*gap != ' ' && *gap != ',' && *gap != '\t'))
            break;
        const char *end = read_digits(gap + 1, &jumps[count].to);
        if (end == gap + 1 || (*end != '\n' && *end != '\r'))
            break;
        board->origins[board->count + count] = origin_of(in, line, kind);
        done = end;
        line = end + 1 + (end[1] == '\n');
    }
    if (done) {
        board->count += count;
        in->at.end = done;
        scan_next(&in->at);
    }
    return count;
}
