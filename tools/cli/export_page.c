#include "tools/cli/export_page.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "emulator/image/hex.h"
#include "host/files/file.h"
#include "host/image/about_file.h"
#include "player/flash/fuses.h"
#include "player/store/owner.h"
#include "ports/desktop/user_folder.h"

enum { MOST_TEMPLATE_BYTES = 16 << 20 };
static const char TEMPLATE[] = "export-template.html", MARK[] = "@CARTRIDGE@";

/* It lies beside the program in a build folder, and among its data once installed. */
static char *read_template(Error *error)
{
    static const char *const PLACES[] = {"", DATA_FOLDER};
    char *folder = program_folder(), *text = NULL;
    error_set(error, "this build has no web player to export with. In the checkout, run "
                     "`tools/build web`, and install again if you installed it");
    for (size_t i = 0; folder && !text && i < COUNT_OF(PLACES); i++) {
        size_t size;
        char *path = memory_format("%s%s%s", folder, PLACES[i], TEMPLATE);
        if (access(path, F_OK) == 0)
            text = file_read(path, MOST_TEMPLATE_BYTES, &size, error);
        free(path);
    }
    free(folder);
    return text;
}

/* JSON within a script element, which no `<` may end. */
static void add_field(Buffer *page, char opening, const char *key, const char *text)
{
    buffer_format(page, "%c\"%s\":\"", opening, key);
    for (; *text; text++) {
        if ((uint8_t)*text < ' ' || strchr("\"\\<", *text))
            buffer_format(page, "\\u%04x", *text);
        else
            buffer_add(page, text, 1);
    }
    buffer_add(page, "\"", 1);
}

/* With the clock and the EEPROM that an ELF file gave, so that it plays the same. */
static void write_whole_image(Buffer *hex, const Image *image)
{
    for (size_t i = 0; image->fused_mhz && i < FUSES_WRITTEN; i++) {
        const FuseSetting setting = fuses_setting(image->fused_mhz, i);
        if (setting.fuse == FUSE_LOW)
            hex_write_elsewhere(hex, SINK_FUSES, &setting.value, 1);
    }
    if (image->has_eeprom)
        hex_write_elsewhere(hex, SINK_EEPROM, image->eeprom, sizeof image->eeprom);
    hex_write(hex, image->flash, image->size);
}

static void add_cartridge(Buffer *page, const Image *image, const char *source_path)
{
    const GameEntry *game = owner_of_image(image).game;
    About about;
    about_file(&about, source_path, image);
    Buffer hex = {0};
    write_whole_image(&hex, image);
    add_field(page, '{', "title", game ? game->title : about.title);
    add_field(page, ',', "kind", about.kind);
    add_field(page, ',', "credit", about.credit);
    add_field(page, ',', "help", about.help);
    add_field(page, ',', "hex", hex.bytes);
    buffer_add(page, "}", 1);
    buffer_free(&hex);
}

bool export_page(const Image *image, const char *source_path, const char *path, Error *error)
{
    char *template = read_template(error);
    const char *mark = template ? strstr(template, MARK) : NULL;
    if (template && !mark)
        error_set(error, "%s is damaged; build or install it again", TEMPLATE);
    Buffer page = {0};
    if (mark) {
        buffer_add(&page, template, (size_t)(mark - template));
        add_cartridge(&page, image, source_path);
        buffer_format(&page, "%s", mark + strlen(MARK));
    }
    const bool written = mark && file_replace_from(path, &page, error);
    free(template);
    return written;
}
