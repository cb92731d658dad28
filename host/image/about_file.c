#include "host/image/about_file.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/path.h"
#include "host/files/file.h"
#include "host/image/image_file.h"

typedef struct AboutText {
    char *bytes; /* NULL if there is none */
    size_t size;
    bool shared;
    Error trouble; /* empty unless there is one that cannot be read */
} AboutText;

/* game.hex, game.elf and game.ino.with_bootloader.hex are one game. */
static bool is_another_image(const char *name, const char *own)
{
    const size_t stem = strcspn(own, ".");
    return name[0] != '.' && image_is_named(name) && strncasecmp(name, own, stem + 1) != 0;
}

static bool folder_has_another(const char *path)
{
    char *name = path_beside(path, ".");
    DIR *folder = opendir(name);
    free(name);
    if (!folder)
        return false;
    const struct dirent *item = readdir(folder);
    while (item && !is_another_image(item->d_name, path_name(path)))
        item = readdir(folder);
    closedir(folder);
    return item != NULL;
}

/* `tinyjoypad build` leaves the image in build/, below the game's own about.txt. */
static bool is_in_build_folder(const char *path)
{
    static const char FOLDER[] = "/build/";
    const size_t length = strlen(FOLDER), before = (size_t)(path_name(path) - path);
    return before >= length ? strncmp(path + before - length, FOLDER, length) == 0
                            : before == length - 1 && strncmp(path, FOLDER + 1, before) == 0;
}

static void find_in_folder(AboutText *text, const char *path)
{
    static const char *const NAMES[] = {"about.txt", "About.txt", "ABOUT.TXT", "../about.txt"};
    const size_t count = COUNT_OF(NAMES) - !is_in_build_folder(path);
    for (size_t i = 0; i < count && !text->bytes; i++) {
        struct stat status;
        char *beside = path_beside(path, NAMES[i]);
        if (stat(beside, &status) == 0 && S_ISREG(status.st_mode))
            text->bytes = file_read(beside, ABOUT_MOST_FILE_BYTES, &text->size, &text->trouble);
        free(beside);
    }
    text->shared = text->bytes && folder_has_another(path);
}

static void find_in_zip(AboutText *text, const Zip *zip, const char *name)
{
    char *beside = path_beside(name, "about.txt"), *folder = path_beside(name, "");
    const size_t at = zip_seek(zip, beside), length = strlen(folder);
    if (at < zip->count && strcasecmp(zip->members[at].name, beside) == 0) {
        text->bytes =
            zip_read(zip, &zip->members[at], ABOUT_MOST_FILE_BYTES, &text->size, &text->trouble);
    }
    for (size_t i = zip_seek(zip, folder); text->bytes && !text->shared && i < zip->count; i++) {
        const char *other = zip->members[i].name;
        if (strncasecmp(other, folder, length) != 0)
            break;
        text->shared =
            !strchr(other + length, '/') && is_another_image(other + length, name + length);
    }
    free(folder);
    free(beside);
}

void about_source(About *about, const ImageSource *source, const Image *image)
{
    const Owner owner = owner_of_image(image);
    AboutText text = {0};
    about_image(about, source->path, &owner);
    if (source->member)
        find_in_zip(&text, source->zip, source->member->name);
    else
        find_in_folder(&text, source->path);
    if (text.bytes)
        about_read(about, &owner, text.bytes, text.size, text.shared);
    else if (text.trouble.text[0])
        about_set(about->help, text.trouble.text);
    free(text.bytes);
}

void about_file(About *about, const char *path, const Image *image)
{
    Error unused;
    Zip zip = {0};
    ImageSource source;
    image_source_find(&source, &zip, path, &unused);
    about_source(about, &source, image);
    free(source.path);
    zip_free(&zip);
}
