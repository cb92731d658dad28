#include "emulator/image/panel_lists.h"

#include <string.h>

#include "emulator/image/stamp.h"

enum { LIST_MOST_BYTES = 48 };

typedef struct List {
    uint8_t bytes[LIST_MOST_BYTES];
    size_t size;
} List;

typedef enum ListName { SWITCH_ON, BEGIN_PAGE, SWITCH_OFF, LIST_COUNT } ListName;

typedef struct Found {
    PanelFit fit;
    bool has_addressing;   /* a build for the SH1106 has no room for those twelve bytes */
    size_t at[LIST_COUNT]; /* 0 for one that is not there */
} Found;

#define ADD(list, ...) add(list, (const uint8_t[]){__VA_ARGS__}, sizeof(uint8_t[]){__VA_ARGS__})

static void add(List *list, const uint8_t *bytes, size_t size)
{
    memcpy(list->bytes + list->size, bytes, size);
    list->size += size;
}

static void add_no_operations(List *list, size_t count)
{
    while (count--)
        ADD(list, 0xe3);
}

static void add_supply(List *list, bool sh1106, bool on)
{
    if (sh1106)
        ADD(list, 0xad, on ? 0x8b : 0x8a);
    else
        ADD(list, 0x8d, on ? 0x14 : 0x10);
}

static List list_for(ListName name, PanelFit fit, bool has_addressing)
{
    const bool sh1106 = fit.kind == PANEL_SH1106;
    List list = {0};
    if (name == BEGIN_PAGE) {
        ADD(&list, 0x80, sh1106 ? 2 : 0, 0x80, 0x10, 0x80, 0xfe);
    } else if (name == SWITCH_OFF) {
        ADD(&list, 0x00, 0xae);
        add_supply(&list, sh1106, false);
        ADD(&list, 0xff);
    } else {
        ADD(&list, 0x00);
        add_no_operations(&list, has_addressing && sh1106 ? 6 + 12 : 6);
        if (has_addressing && !sh1106)
            ADD(&list, 0x2e, 0xa3, 0, 64, 0x21, 0, 127, 0x22, 0, 7, 0x20, 2);
        ADD(&list, fit.upside_down ? 0xa0 : 0xa1, fit.upside_down ? 0xc0 : 0xc8);
        ADD(&list, 0xd5, 0x80, 0xa8, 63, 0xd3, 0, 0x40, 0xda, 0x12, 0x81, 0xcf, 0xd9, 0xf1, 0xdb,
            0x30, 0xa4, 0xa6);
        add_supply(&list, sh1106, true);
        ADD(&list, 0xaf, 0xff);
    }
    return list;
}

static size_t count_copies(const Image *image, const List *list, size_t *found)
{
    size_t count = 0;
    for (size_t at = 0; at + list->size <= sizeof image->flash; at++) {
        if (image->flash[at + 1] == list->bytes[1] &&
            memcmp(image->flash + at, list->bytes, list->size) == 0) {
            *found = at;
            count++;
        }
    }
    return count;
}

/* Should a game's art ever repeat a list, no patch is better than a wrong one. The self-test never
 * switches off. */
static bool find_all(const Image *image, Found *found)
{
    for (ListName name = 0; name < LIST_COUNT; name++) {
        const List list = list_for(name, found->fit, found->has_addressing);
        const size_t copies = count_copies(image, &list, &found->at[name]);
        if (copies > 1 || (!copies && name != SWITCH_OFF))
            return false;
    }
    return true;
}

static bool find(const Image *image, Found *found)
{
    enum { IS_SH1106 = 1, IS_TURNED = 2, IS_SHORT = 4, FORMS = 8 };
    for (int32_t form = 0; stamp_read(image).clock_mhz && form < FORMS; form++) {
        *found = (Found){.fit = {form & IS_SH1106 ? PANEL_SH1106 : PANEL_SSD1306, form & IS_TURNED},
                         .has_addressing = !(form & IS_SHORT)};
        if (find_all(image, found))
            return true;
    }
    return false;
}

bool panel_lists_read(const Image *image, PanelFit *fit)
{
    Found found;
    if (!find(image, &found))
        return false;
    *fit = found.fit;
    return true;
}

bool panel_lists_patch(Image *image, PanelFit fit)
{
    Found found;
    if ((fit.kind != PANEL_SSD1306 && fit.kind != PANEL_SH1106) || !find(image, &found))
        return false;
    for (ListName name = 0; name < LIST_COUNT; name++) {
        const List list = list_for(name, fit, found.has_addressing);
        if (found.at[name])
            memcpy(image->flash + found.at[name], list.bytes, list.size);
    }
    return true;
}
