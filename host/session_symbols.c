#include "host/session_symbols.h"

#include <string.h>
#include <sys/stat.h>

#include "host/image/image_file.h"
#include "host/target_lookup.h"
#include "player/console/emulated_console.h"

static bool is_running(const Session *session, const Image *image)
{
    return image && memcmp(image->flash, session->run.image.flash, sizeof image->flash) == 0;
}

/* A pipe cannot be read a second time, and a path into a zip is no file of its own. */
static bool file_was_rebuilt(const Session *session)
{
    Error unread;
    Image image;
    struct stat status;
    return session->path && stat(session->path, &status) == 0 && S_ISREG(status.st_mode) &&
           !(image_load(&image, session->path, &unread) && is_running(session, &image));
}

/* A state may bring another build, and so may the compiler. Its names would not fit. */
static Symbols *open_symbols(const Session *session)
{
    Error none;
    if (is_running(session, target_image(&session->target, &none)) && !file_was_rebuilt(session))
        return target_symbols(&session->target, session->path);
    return symbols_open(&session->run.image, NULL, 0);
}

void session_inspect(const Session *session, Inspector *inspector)
{
    inspector_attach(inspector, emulated_machine(session->run.console), open_symbols(session));
}

void session_read_variables(const Session *session, Variables *variables)
{
    Symbols *symbols = open_symbols(session);
    *variables = symbols->variables;
    symbols->variables.names = symbols->variables.enumerators = (Buffer){0};
    symbols_close(symbols);
}
