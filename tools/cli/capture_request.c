#include "tools/cli/capture_request.h"

#include "base/path.h"
#include "host/files/file.h"
#include "host/media/wav.h"
#include "tools/cli/options.h"
#include "tools/cli/view_options.h"

static const char USAGE[] =
    "usage: tinyjoypad capture GAME|FILE (--ticks N | --seconds S) [OPTION...]\n"
    "Plays a game, or a .hex, .elf or zip file, without a window. A second is 60.1 ticks.\n\n"
    "  --input SCRIPT          press buttons: lines such as '60 left fire' and '62 -'\n"
    "  --eeprom FILE           start from this save, if it exists, and write it at the end\n"
    "  --png FILE              write the last frame\n"
    "  --gif FILE              write every frame\n"
    "  --scale N               enlarge those two, 1 to 16 times; 4 with the next three\n"
    "  --colour NAME           white, blue, yellow-and-blue or yellow\n"
    "  --effect NAME           none, pixel-grid, pixel-grid-with-glow, crt-scanlines or glow\n"
    "  --rotate DEGREES        0, 90, 180 or 270, clockwise\n"
    "  --wav FILE              write the sound\n"
    "  --vcd FILE              write the I2C bus and the other digital lines\n"
    "  --expect FILE.png       fail unless the last frame is this picture\n"
    "  --stats                 print key=value lines about the run\n"
    "  --emulated              run a game's firmware; --vcd and the options below imply "
    "it\n" INSPECTOR_OPTIONS_HELP BOARD_OPTIONS_HELP;

enum {
    OPTION_TICKS = OPTION_OWN,
    OPTION_SECONDS,
    OPTION_EMULATED,
    OPTION_STATS,
    OPTION_VIEW,
    OPTION_FILE = OPTION_VIEW + VIEW_ROTATE + 1
};

static const struct option OPTIONS[] = {
    {"input", required_argument, NULL, OPTION_FILE + CAPTURE_INPUT},
    {"expect", required_argument, NULL, OPTION_FILE + CAPTURE_EXPECT},
    {"eeprom", required_argument, NULL, OPTION_FILE + CAPTURE_EEPROM},
    {"png", required_argument, NULL, OPTION_FILE + CAPTURE_PNG},
    {"gif", required_argument, NULL, OPTION_FILE + CAPTURE_GIF},
    {"wav", required_argument, NULL, OPTION_FILE + CAPTURE_WAV},
    {"vcd", required_argument, NULL, OPTION_FILE + CAPTURE_VCD},
    {"scale", required_argument, NULL, OPTION_VIEW + VIEW_SCALE},
    {"colour", required_argument, NULL, OPTION_VIEW + VIEW_COLOUR},
    {"color", required_argument, NULL, OPTION_VIEW + VIEW_COLOUR},
    {"effect", required_argument, NULL, OPTION_VIEW + VIEW_EFFECT},
    {"rotate", required_argument, NULL, OPTION_VIEW + VIEW_ROTATE},
    {"ticks", required_argument, NULL, OPTION_TICKS},
    {"seconds", required_argument, NULL, OPTION_SECONDS},
    {"emulated", no_argument, NULL, OPTION_EMULATED},
    {"stats", no_argument, NULL, OPTION_STATS},
    BOARD_OPTIONS,
    INSPECTOR_OPTIONS,
    LAST_OPTIONS,
};

static bool take(void *context, int option, const char *value, Error *error)
{
    CaptureRequest *request = context;
    switch (option) {
    case OPTION_WORD:
        return options_read_word(&request->paths[CAPTURE_TARGET], value, error);
    case OPTION_TICKS:
    case OPTION_SECONDS:
        if (request->ticks)
            return FAIL(error, "give the length once, with either --ticks or --seconds");
        return option == OPTION_TICKS ? options_read_ticks(&request->ticks, value, error)
                                      : options_read_seconds(&request->ticks, value, error);
    case OPTION_BOARD:
    case OPTION_CLOCK:
    case OPTION_PANEL:
    case OPTION_ADDRESS:
        request->emulated = true;
        return options_read_board(&request->machine, option, value, error);
    case OPTION_STRICT:
    case OPTION_GDB:
        request->emulated = true;
        return options_read_inspector(&request->inspector, option, value, error);
    case OPTION_EMULATED:
        request->emulated = true;
        return true;
    case OPTION_STATS:
        request->stats = true;
        return true;
    default:
        if (option < OPTION_FILE)
            return view_read_option(&request->framing, (ViewOption)(option - OPTION_VIEW), value,
                                    error);
        return options_read_word(&request->paths[option - OPTION_FILE], value, error);
    }
}

static bool check_paths(const char *const *paths, Error *error)
{
    for (int32_t written = CAPTURE_EEPROM; written < CAPTURE_FILE_COUNT; written++) {
        for (int32_t other = 0; paths[written] && other < written; other++) {
            if (paths[other] && path_same_file(paths[written], paths[other])) {
                return FAIL(error,
                            "%s: named twice, so it would be overwritten; give each "
                            "output a file of its own",
                            paths[written]);
            }
        }
    }
    return true;
}

static bool finish(void *context, Error *error)
{
    CaptureRequest *request = context;
    if (!request->paths[CAPTURE_TARGET] || !request->ticks) {
        return FAIL(error, "capture needs a GAME or FILE, and --ticks or --seconds, as in\n"
                           "  tinyjoypad capture skyfall --seconds 2 --png title.png");
    }
    request->emulated |= request->paths[CAPTURE_VCD] != NULL;
    request->machine.sound = request->paths[CAPTURE_WAV] != NULL;
    const uint64_t longest_sound =
        (uint64_t)BOARD_CLOCK_HZ * 3600 * WAV_MAX_HOURS / BOARD_TICK_CYCLES;
    if (request->machine.sound && request->ticks > longest_sound)
        return FAIL(error, "a WAV file holds at most %d hours; capture less", WAV_MAX_HOURS);
    return check_paths(request->paths, error);
}

bool capture_request_read(CaptureRequest *request, int argc, char **argv, Status *status)
{
    static const Syntax SYNTAX = {USAGE, OPTIONS, take, finish};
    return options_read(&SYNTAX, request, argc, argv, status);
}
