#include "core/journal.h"
#include "support/test.h"

#include <string.h>

TEST(every_mark_keeps_its_own_version)
{
    enum { VERSIONS = 500, CELLS = 64, SPREAD = 61231 };
    static int ticks[VERSIONS][CELLS];
    JournalMark marks[VERSIONS] = {0};
    Journal journal = {0};
    for (int cell = 0; cell < CELLS; cell++)
        ticks[0][cell] = JOURNAL_NEVER;
    for (int version = 1; version < VERSIONS; version++) {
        int parent = max_int(0, version - 1 - (int)(hash_mix(1, version) % 4));
        int cell = (int)(hash_mix(2, version) % CELLS);
        marks[version] = journal_write(&journal, marks[parent], cell * SPREAD, version);
        memcpy(ticks[version], ticks[parent], sizeof ticks[0]);
        ticks[version][cell] = version;
    }
    for (int version = 0; version < VERSIONS; version++)
        for (int cell = 0; cell < CELLS; cell++)
            assert_int_equal(journal_read(&journal, marks[version], cell * SPREAD),
                             ticks[version][cell]);
    journal_free(&journal);
}

TEST(a_write_costs_the_logarithm_of_the_changes_along_a_row_or_a_column)
{
    static const int strides[] = {1, 200, 256};
    for (int i = 0; i < COUNT_OF(strides); i++) {
        Journal journal = {0};
        JournalMark mark = 0;
        for (int change = 0; change < 1 << 14; change++)
            mark = journal_write(&journal, mark, change * strides[i], change);
        assert_in_range(journal.count, 1, 16 << 14);
        journal_free(&journal);
    }
}
