#include <string.h>

#include "base/fields.h"
#include "tests/support/check.h"

typedef struct Sample {
    uint64_t time;
    uint16_t count;
    bool shown;
    char letters[2];
} Sample;

static const char STORED[] = "\4time\10\0\0\0\10\7\6\5\4\3\2\1"
                             "\7a.count\2\0\0\0\x2c\1"
                             "\7a.shown\1\0\0\0\1"
                             "\7letters\2\0\0\0hi";
enum { STORED_SIZE = sizeof STORED - 1, AT_COUNT = 29, AT_SHOWN = 43 };

static void describe(Fields *fields, Sample *sample)
{
    fields_u64(fields, "time", &sample->time, UINT64_MAX);
    fields_group(fields, "a");
    fields_u16(fields, "count", &sample->count, 300);
    fields_bool(fields, "shown", &sample->shown);
    fields_group(fields, NULL);
    fields_bytes(fields, "letters", sample->letters, sizeof sample->letters);
}

static const char *fault_of(const void *bytes, size_t size, Sample *sample)
{
    static Error error;
    Fields reader = fields_reader(bytes, size, &error);
    describe(&reader, sample);
    return reader.failed ? error.text : "";
}

TEST(the_bytes_are_fixed)
{
    Buffer record = {0};
    Fields writer = fields_writer(&record);
    describe(&writer, &(Sample){0x0102030405060708, 300, true, "hi"});
    assert_int_equal(record.size, STORED_SIZE);
    assert_memory_equal(record.bytes, STORED, STORED_SIZE);
    buffer_free(&record);
}

TEST(other_fields_are_skipped)
{
    Buffer record = {0};
    Fields writer = fields_writer(&record);
    fields_span(&writer, "times", &(const void *){"later"}, &(size_t){5}, 5);
    buffer_add(&record, STORED, STORED_SIZE);
    Sample sample = {0};
    assert_string_equal(fault_of(record.bytes, record.size, &sample), "");
    assert_true(sample.time == 0x0102030405060708 && sample.count == 300 && sample.shown);
    assert_memory_equal(sample.letters, "hi", 2);

    Error error;
    Fields reader = fields_reader(record.bytes, record.size, &error);
    const void *span = NULL;
    size_t size = 0;
    assert_true(fields_has(&reader, "times") && !fields_has(&reader, "count"));
    fields_span(&reader, "times", &span, &size, 5);
    assert_true(size == 5 && memcmp(span, "later", 5) == 0);
    fields_span(&reader, "times", &span, &size, 4);
    assert_string_equal(error.text, "the field 'times' has the wrong size");
    buffer_free(&record);
}

TEST(a_fault_names_its_field)
{
    char bytes[2 * STORED_SIZE];
    Sample sample = {0};
    memcpy(bytes, STORED, STORED_SIZE);
    memcpy(bytes + STORED_SIZE, STORED, STORED_SIZE);
    assert_string_equal(fault_of(bytes, sizeof bytes, &sample), "the field 'time' is there twice");
    bytes[AT_SHOWN] = 2;
    assert_string_equal(fault_of(bytes, STORED_SIZE, &sample),
                        "the field 'a.shown' is out of range");
    assert_true(!sample.shown && !sample.letters[0]);
    bytes[AT_COUNT]++;
    assert_string_equal(fault_of(bytes, STORED_SIZE, &sample),
                        "the field 'a.count' is out of range");
    bytes[1] = 'd';
    assert_string_equal(fault_of(bytes, STORED_SIZE, &sample), "the field 'time' is missing");
}

TEST(every_shorter_record_is_refused)
{
    assert_string_equal(fault_of(NULL, 0, &(Sample){0}), "the field 'time' is missing");
    for (size_t size = 1; size < STORED_SIZE; size++) {
        const char *fault = fault_of(STORED, size, &(Sample){0});
        assert_true(strstr(fault, "cut off") || strstr(fault, "missing"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bytes_are_fixed),
        cmocka_unit_test(other_fields_are_skipped),
        cmocka_unit_test(a_fault_names_its_field),
        cmocka_unit_test(every_shorter_record_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
