/* The job as the window uses it, with the mock avrdude. */
#include <string.h>
#include <sys/wait.h>

#include "host/flash/flash.h"
#include "tests/host/flash/mock.h"
#include "tests/support/scratch.h"

static const Image IMAGE = {.flash = {1, 2}, .size = 2};

static FlashJob *start(void)
{
    Error error;
    mock_plug_in();
    FlashJob *job = flash_start(&(FlashRequest){.folder = "./", .order.image = &IMAGE}, &error);
    assert_non_null(job);
    return job;
}

static FlashProgress finish(FlashJob *job)
{
    FlashProgress progress = {0};
    for (const time_t start = time(NULL); progress.state == FLASH_RUNNING;) {
        assert_in_time(start);
        const uint8_t before = progress.percent;
        progress = flash_poll(job, 10);
        assert_in_range(progress.percent, before, 100);
        assert_in_range(strlen(progress.step), 1, 20);
    }
    return progress;
}

TEST(progress_only_grows_and_ends_with_notes)
{
    FlashJob *job = start();
    const FlashProgress progress = finish(job);
    assert_int_equal(progress.state, FLASH_DONE);
    assert_int_equal(progress.percent, 100);
    assert_non_null(strstr(progress.notes, "Kept the save of image-"));
    flash_close(job);
}

TEST(any_complaint_ends_in_a_cause_that_fits_the_screen)
{
    static const char *const COMPLAINTS[] = {
        "device signature = ", "Device signature = 0x1", "not in sync", "mismatch",
        "Permission denied",   "cannot find USB",        " ",           "####\\n####"};
    for (size_t i = 0; i < COUNT_OF(COMPLAINTS); i++) {
        setenv("SAYS", COMPLAINTS[i], 1);
        FlashJob *job = start();
        const FlashProgress progress = finish(job);
        assert_int_equal(progress.state, FLASH_FAILED);
        assert_in_range(strlen(progress.cause), 1, 20);
        assert_true(*progress.explanation);
        flash_close(job);
    }
    unsetenv("SAYS");
}

TEST(closing_a_running_job_leaves_no_process)
{
    flash_close(start());
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_only_grows_and_ends_with_notes),
        cmocka_unit_test(any_complaint_ends_in_a_cause_that_fits_the_screen),
        cmocka_unit_test(closing_a_running_job_leaves_no_process),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
