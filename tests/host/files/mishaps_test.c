/* An evening in the window, with a kill or a full disk at each step of each write. The linker sends
 * those steps here. */
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"
#include "emulator/board/board_list.h"
#include "host/files/file.h"
#include "host/files/folder_store.h"
#include "host/image/image_file.h"
#include "player/flash/transfer.h"
#include "player/store/history.h"
#include "player/store/setup.h"
#include "player/ui/remap.h"
#include "tests/ports/desktop/rig.h"
#include "tests/support/scratch.h"

enum { MOST_VERSIONS = 200, MOST_BYTES = 1 << 20, OPEN_FOLDERS = 8, ROOM_LEFT = 9 };
enum { OLD_SAVE = 1, IMPORTED_SAVE, CHIPS_SAVE };

typedef enum Mishap { NONE, KILL, FULL_DISK } Mishap;

/* What an evening's process tells the test. */
typedef struct Diary {
    uint64_t versions[MOST_VERSIONS]; /* of each file that an evening with no mishap writes */
    size_t version_count;
    uint32_t steps, complaints, failed_writes;
} Diary;

static Diary *diary;
static Mishap mishap;
static uint32_t mishap_step;

static uint64_t hash_of_file(const char *path)
{
    Error error;
    size_t size = 0;
    char *bytes = file_read(path, MOST_BYTES, &size, &error);
    const uint64_t hash = hash_add(HASH_START, bytes, size);
    free(bytes);
    return hash;
}

static void step(void)
{
    if (diary->steps++ != mishap_step || mishap == NONE)
        return;
    if (mishap == KILL)
        raise(SIGKILL);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ROOM_LEFT, ROOM_LEFT});
}

// NOLINTBEGIN(*-reserved-identifier,cert-dcl*,readability-identifier-naming)
int __real_rename(const char *from, const char *to);
FILE *__real_fopen(const char *path, const char *mode);
FILE *__wrap_fopen(const char *path, const char *mode);
int __wrap_rename(const char *from, const char *to);
int __wrap_fsync(int descriptor);
time_t __wrap_time(const time_t *unused);

FILE *__wrap_fopen(const char *path, const char *mode)
{
    FILE *stream = __real_fopen(path, mode);
    if (*mode == 'w')
        step();
    return stream;
}

int __wrap_rename(const char *from, const char *to)
{
    if (mishap == NONE && diary->version_count < MOST_VERSIONS)
        diary->versions[diary->version_count++] = hash_of_file(from);
    step();
    return __real_rename(from, to);
}

int __wrap_fsync(int descriptor)
{
    return descriptor < 0 ? -1 : 0;
}

/* States hold the time. */
time_t __wrap_time(const time_t *unused)
{
    (void)unused;
    return 1;
}
// NOLINTEND(*-reserved-identifier,cert-dcl*,readability-identifier-naming)

static void hear(const char *complaint)
{
    diary->complaints++;
    diary->failed_writes += strstr(complaint, "cannot write") != NULL;
}

static const uint8_t *save_of(uint8_t filling)
{
    static uint8_t eeprom[BOARD_EEPROM_BYTES];
    return memset(eeprom, filling, sizeof eeprom);
}

static void play(bool starred)
{
    Error error;
    rig_drop("game.hex");
    library_set_favourite(&app->menu.library, CATALOGUE->id, starred);
    Target target = {0};
    if (!image_load(&target.image, "game.hex", &error) ||
        !desktop_launch(desktop, &target, "game", "game.hex", false, &error))
        abort();
    app_show_dialog(app, DIALOG_NONE);
    session_tick(app->session, BOARD_SWITCH_FIRE);
    session_save_state(app->session, 0);
}

static void fetch_save(void)
{
    static ChipContents chip;
    Error error;
    Vault vault;
    Buffer notes = {0};
    image_load(&chip.image, "game.hex", &error);
    memcpy(chip.eeprom, save_of(CHIPS_SAVE), sizeof chip.eeprom);
    const Owner owner = owner_of_image(&chip.image);
    vault_open(&vault, &desktop->store, &notes);
    if (!vault_deposit(&vault, &chip, &error) || transfer_fetch(&vault, &chip, &owner, &error))
        hear(error.text);
}

static void first_evening(void)
{
    rig_write_image("game.hex", 1);
    play(true);
    session_import_save(app->session, save_of(OLD_SAVE));
    rig_tap('g');
}

static void second_evening(void)
{
    Error error;
    Board board = board_at(BOARD_TINYJOYPAD);
    board.turns = 1;
    play(false);
    session_import_save(app->session, save_of(IMPORTED_SAVE));
    if (!setup_choose_board(&app->preferences.settings, &app->session->keeper.owner, &board,
                            &error))
        hear(error.text);
    remap_bind(&app->controls.keymap, ACTION_MUTE, 'q');
    remap_remember(&app->controls.keymap, &app->preferences.settings, &app->notice);
    const Key keys[] = {KEY_F(12), KEY_F(9), KEY_F(8), KEY_F(8), KEY_F(9)};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        rig_tap(keys[i]);
    desktop_leave_game(desktop);
    fetch_save();
}

static void spend(void (*evening)(void), Mishap what, uint32_t when)
{
    diary->steps = diary->complaints = diary->failed_writes = 0;
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        freopen("/dev/null", "w", stdout);
        mishap = what;
        mishap_step = when;
        rig_open();
        diary->complaints = app->notice.bad;
        app->notice.log = hear;
        evening();
        desktop_close(desktop);
        _exit(0);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, what == KILL ? SIGKILL : 0);
}

static int check_whole(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)place;
    if (kind != FTW_F || (mishap == KILL && path_has_extension(path, OUTPUT_UNFINISHED)))
        return 0;
    const uint64_t hash = hash_of_file(path);
    for (size_t i = 0; i < diary->version_count; i++) {
        if (diary->versions[i] == hash)
            return 0;
    }
    print_error("%s is half written\n", path);
    return 1;
}

/* As the save, or where the pause menu offers it. */
static bool is_kept(uint8_t filling)
{
    Error error;
    Image image;
    History history = {0};
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    const Store store = folder_store("./");
    assert_true(image_load(&image, "game.hex", &error));
    const Owner owner = owner_of_image(&image);
    bool kept = save_peek(&store, owner.name, eeprom) && *eeprom == filling;
    history_read(&history, &store, owner.name);
    for (size_t i = 0; i < history.count; i++)
        kept |= *history.saves[i].eeprom == filling;
    history_free(&history);
    return kept;
}

static int remove_within(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return place->level ? scratch_remove(path, status, kind, place) : 0;
}

static void begin_again(void)
{
    assert_int_equal(nftw(".", remove_within, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
    spend(first_evening, NONE, 0);
}

static void try_at_each_step(Mishap what)
{
    diary->version_count = 0;
    begin_again();
    spend(second_evening, NONE, 0);
    assert_int_equal(diary->complaints, 0);
    const Diary calm = *diary;
    assert_in_range(calm.steps, 30, MOST_VERSIONS);
    /* At a rename, the bytes are written already. */
    for (uint32_t when = 0; when < calm.steps - (what == FULL_DISK); when++) {
        begin_again();
        spend(second_evening, what, when);
        assert_int_equal(diary->failed_writes > 0, what == FULL_DISK);
        *diary = calm;
        mishap = what;
        assert_int_equal(nftw(".", check_whole, OPEN_FOLDERS, FTW_PHYS), 0);
        mishap = NONE;
        assert_true(is_kept(OLD_SAVE));
        spend(second_evening, NONE, 0);
        assert_int_equal(diary->complaints, 0);
        assert_true(is_kept(OLD_SAVE) && is_kept(IMPORTED_SAVE) && is_kept(CHIPS_SAVE));
    }
}

TEST(a_kill_at_any_step_loses_nothing)
{
    try_at_each_step(KILL);
}

TEST(a_disk_that_fills_at_any_step_is_reported_and_loses_nothing)
{
    try_at_each_step(FULL_DISK);
}

int main(void)
{
    FILE *shared = tmpfile();
    if (ftruncate(fileno(shared), sizeof *diary) != 0)
        return 1;
    diary = mmap(NULL, sizeof *diary, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(shared), 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_at_any_step_loses_nothing),
        cmocka_unit_test(a_disk_that_fills_at_any_step_is_reported_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
