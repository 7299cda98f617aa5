#include "formats/words.h"

#include <string.h>

#define LADDERS " ladder ladders lad "
#define SNAKES " snake snakes sn chute chutes "

static const label labels[] = {
    {SETTING_LABEL, SET_CELLS,
     .names = " cells totalcells numcells cellcount squares totalsquares "},
    {LIST_LABEL, .kind = ANY_JUMP, .names = " jumps snakesandladders snakesladders "},
    {SETTING_LABEL, SET_START, .names = " start "},
    {SETTING_LABEL, SET_DIE, .names = " die faces diefaces dicefaces diesides dicesides "},
    {SETTING_LABEL, SET_CHAIN, .names = " chain "},
    {SETTING_LABEL, SET_OVERSHOOT, .names = " overshoot "},
    {SETTING_LABEL, SET_SIDE, .names = " n side "},
    {SETTING_LABEL, SET_SIZE, .names = " size boardsize gridsize dimension "},
    {SETTING_LABEL, SET_ROWS, .names = " rows height "},
    {SETTING_LABEL, SET_COLUMNS, .names = " columns cols width "},
    {LIST_LABEL, .kind = LADDER, .names = LADDERS},
    {LIST_LABEL, .kind = SNAKE, .names = SNAKES},
    {LIST_LABEL, .kind = ANY_JUMP, .cells = 30, .names = " arr "},
    {LIST_LABEL, .kind = LADDER, .cells = 100, .names = " a "},
    {LIST_LABEL, .kind = SNAKE, .cells = 100, .names = " b "},
    {MATRIX_LABEL, .names = " board grid matrix "},
    {MOVES_LABEL, .names = " moves move "},
    {NAME_LABEL, .names = " name title "},
    {RECIPE_LABEL, .names = " recipe "},
    {GROUP_LABEL, .names = " game config rules settings "},
    {REMARK_LABEL, .names = " schema comment description note notes author id "},
    {UNKNOWN_LABEL, .names = ""},
};

static const char *const field_names[] = {
    [FROM] = " from start begin source src origin ",
    [TO] = " to end finish dest destination dst target ",
    [HEAD] = " head mouth ",
    [TAIL] = " tail ",
    [TOP] = " top ",
    [BOTTOM] = " bottom foot base ",
    [KIND] = " kind type ",
};

/* A name in lower case, with a space on each side. It is empty if too long to be a known one. */
typedef struct {
    char text[32];
} key;

static key key_of(const char *first, const char *end) {
    key name = {" "};
    size_t length = 1;
    for (; first < end; first++) {
        if (length == sizeof name.text - 2)
            return (key){"  "};
        if (is_letter(*first) || is_digit(*first))
            name.text[length++] = (char)(*first | 0x20);
    }
    name.text[length] = ' ';
    return name;
}

bool is_named(const char *first, const char *end, const char *names) {
    return strstr(names, key_of(first, end).text);
}

bool is_type_word(const scanner *at) {
    static const char types[] = " new int long integer number i32 i64 usize std vector vec array "
                                "arrays arraylist list aslist of listof intarrayof arrayof map "
                                "mapof hashmap dict pair makepair tuple np snake ladder jump ";
    if (at->type == T_WORD)
        return is_named(at->first, at->end, types);
    if (at->type != T_OTHER && at->type != T_ARROW)
        return false;
    /* A dot must lead to a name, or [3, 22, ...] would pass for a whole list. */
    return *at->first == '.' ? at->end < at->limit && is_letter(*at->end)
                             : strchr("<>:!", *at->first) != NULL;
}

const label *label_named(const char *first, const char *end) {
    key name = key_of(first, end);
    const label *row = labels;
    while (row->type != UNKNOWN_LABEL && !strstr(row->names, name.text))
        row++;
    return row;
}

jump_kind kind_named(const char *first, const char *end) {
    if (is_named(first, end, LADDERS "l "))
        return LADDER;
    return is_named(first, end, SNAKES "s ") ? SNAKE : ANY_JUMP;
}

field_role field_named(const char *first, const char *end, jump_kind *kind) {
    static const char *const extras[] = {"ladder", "snake",    "chute", "jump", "cell",
                                         "square", "position", "pos",   "point"};
    key name = key_of(first, end);
    *kind = ANY_JUMP;
    for (size_t i = 0; i < sizeof extras / sizeof *extras; i++) {
        char *found = strstr(name.text, extras[i]);
        if (!found)
            continue;
        const char *rest = found + strlen(extras[i]);
        *kind = *kind == ANY_JUMP ? kind_named(found, rest) : *kind;
        memmove(found, rest, strlen(rest) + 1);
    }
    field_role role = FROM;
    while (role < OTHER_FIELD && !strstr(field_names[role], name.text))
        role++;
    return role;
}
