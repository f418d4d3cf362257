# Tests, benchmarks and lint. tests/README.md says what each target covers.

.PHONY: check check-ssh check-terminals check-portable check-campaign check-package golden routes
.PHONY: pieces sanitize bench lint format

TEST_SOURCES := $(sort $(shell find tests -name '*.c'))
tests_in = $(call objects,$(filter $(1),$(TEST_SOURCES)))
SUPPORT = $(BUILD)/libsupport.a
SEPARATE = $(addsuffix /%,$(addprefix tests/,support bench fuzz ssh terminals tools))
BENCHES = $(patsubst %.o,%,$(call tests_in,tests/bench/%))

# Builds on every core, unless make was given -j itself.
build_quickly = $(MAKE) -s $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

$(BUILD)/found-test-libraries:
	@$(call need,cmocka.h,$(TEST_CFLAGS),cmocka,libcmocka-dev,libcmocka-devel,cmocka)
	@$(call need,vterm.h,$(TEST_CFLAGS),libvterm,libvterm-dev,libvterm-devel,libvterm)
	@mkdir -p $(@D) && touch $@

$(BUILD)/tests/%.o: tests/%.c | $(BUILD)/found-test-libraries
	@mkdir -p $(@D)
	$(COMPILE) $(TEST_CFLAGS) $(TEST_OPTIMISE) -MMD -MP -c -o $@ $<

# Optimising test code would take longer than running it.
$(call objects,$(filter-out tests/bench/% tests/support/%,$(TEST_SOURCES))): TEST_OPTIMISE = -O0
$(call tests_in,tests/support/%): TEST_OPTIMISE = -O1

# An archive, so that a program with its own main leaves the test runner's behind.
$(SUPPORT): $(call tests_in,tests/support/%)
	@rm -f $@
	@$(AR) qcs $@ $^

# Files run in the order of linking. These mostly wait on a pty, so the rest can work meanwhile.
WAITING_TESTS = tests/cli/% tests/input/test_sessions.c tests/term/test_session.c
$(BUILD)/check: $(call tests_in,$(WAITING_TESTS)) \
	$(call objects,$(filter-out $(SEPARATE),$(TEST_SOURCES)))
$(BUILD)/check-ssh: $(call tests_in,tests/ssh/%)
$(BUILD)/check-terminals: $(call tests_in,tests/terminals/%)
$(BUILD)/check $(BUILD)/check-ssh $(BUILD)/check-terminals: $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LIBS) $(LDLIBS)

$(BENCHES): %: %.o $(SUPPORT) $(LIBRARY)
	$(LINK) $(TEST_LIBS) $(LDLIBS)

# ONLY=text runs the tests whose file or name holds that text.
check check-ssh check-terminals:
	@$(build_quickly) $(PROGRAM) $(BUILD)/$@
	@TILDEHOP=$(abspath $(PROGRAM)) $(BUILD)/$@ $(ONLY)

# $(call golden_states,COMPILER AND FLAGS,EMULATOR) builds the rules alone and plays the goldens.
GOLDEN_SOURCES = tests/tools/golden.c tests/support/golden.c tests/support/trial.c \
	tests/support/world_hash.c \
	$(wildcard src/core/*.c src/format/*.c) $(BUILD)/builtin_files.c
golden_states = $(1) $(REQUIRED) -Itests -o $(BUILD)/golden $(GOLDEN_SOURCES) -lm && \
	$(2) $(BUILD)/golden > $(BUILD)/states.txt
same_states = echo '$(1)' && $(call golden_states,$(1),$(2)) && \
	diff tests/golden/states.txt $(BUILD)/states.txt

golden: $(BUILD)/builtin_files.c
	@$(call golden_states,$(CC)) && cp $(BUILD)/states.txt tests/golden/states.txt

# The same for generated levels and ratings, into a file named by the third argument.
seeded = $(1) -O2 $(REQUIRED) -o $(BUILD)/seeded tests/tools/seeded.c $(BUILD)/builtin_files.c \
	$(foreach folder,core format input solve rate generate,src/$(folder)/*.c) -lm && \
	$(2) $(BUILD)/seeded > $(BUILD)/seeded.$(3) && cmp $(BUILD)/seeded.gcc $(BUILD)/seeded.$(3)

check-portable: $(BUILD)/builtin_files.c
	@$(call seeded,gcc,,gcc)
	@$(call seeded,clang,,clang)
	@$(call seeded,aarch64-linux-gnu-gcc -static,qemu-aarch64,aarch64)
	@$(call same_states,gcc -O0)
	@$(call same_states,gcc -O2)
	@$(call same_states,clang -O0)
	@$(call same_states,clang -O2)
	@$(call same_states,aarch64-linux-gnu-gcc -O0 -static,qemu-aarch64)
	@$(call same_states,aarch64-linux-gnu-gcc -O2 -static,qemu-aarch64)

# Each campaign level's fair route, without its path, for tests/campaign to play. ONLY=1-4 picks.
routes: $(PROGRAM)
	@rm -f tests/campaign/$(ONLY)*.replay
	@set -e; for level in levels/campaign/$(ONLY)*.level; do \
		$(PROGRAM) --solve --fair --record $(BUILD)/route $$level; \
		awk '/^\[/ { skip = $$0 == "[path]" } !skip' $(BUILD)/route \
			> tests/campaign/$$(basename $$level .level).replay; done

$(BUILD)/pieces $(BUILD)/platinum: $(BUILD)/%: $(BUILD)/tests/tools/%.o $(LIBRARY)
	$(LINK) $(LDLIBS)

# What the generator knows of each piece. ALL=1 measures those that have not changed too.
pieces: $(BUILD)/pieces
	@$(BUILD)/pieces $(ALL) > $(BUILD)/measured.table && cp $(BUILD)/measured.table levels/pieces

check-campaign: $(PROGRAM) $(BUILD)/platinum
	@$(PROGRAM) --solve --fair --coins levels/campaign levels/examples
	@$(BUILD)/platinum

check-package: dist
	@sh tests/tools/package.sh $(BUILD)/$(RELEASE).tar.gz

SANITIZERS = -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
sanitize:
	@$(MAKE) -s check BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

# $(call autoplay,TREE,ITS BUILD FOLDER) links a tree's game so that it plays replays by itself.
WRAPPED = world_step scene_tick tty_ask_cursor pacer_answered write poll clock_gettime
autoplay = $(CC) -I$(1)/src $(REQUIRED) $(CFLAGS) $(LDFLAGS) -o $@ tests/tools/autoplay.c \
	$(WRAPPED:%=-Wl,--wrap=%) $(2)/src/cli/main.o $(2)/libtildehop.a $(CURSES_LIBS) -lm $(LDLIBS)

$(BUILD)/autoplay: tests/tools/autoplay.c $(PROGRAM)
	$(call autoplay,.,$(BUILD))

# Release 1.0.0, which bytes and CPU are compared with.
BASELINE_COMMIT = a9c019f
BASELINE = $(BUILD)/baseline
HAS_BASELINE = git cat-file -e $(BASELINE_COMMIT) 2>/dev/null
$(BASELINE)/build/tildehop:
	mkdir -p $(BASELINE) && git archive $(BASELINE_COMMIT) | tar -x -C $(BASELINE)
	$(MAKE) -C $(BASELINE) BUILD=build

$(BASELINE)/autoplay: tests/tools/autoplay.c $(BASELINE)/build/tildehop
	$(call autoplay,$(BASELINE),$(BASELINE)/build)

# ONLY=name runs one benchmark; LEVELS=folder gives levels to those that take them.
CHOSEN_BENCHES = $(if $(ONLY),$(BUILD)/tests/bench/$(ONLY),$(BENCHES))
COMPARES = $(filter %/bytes %/cpu,$(CHOSEN_BENCHES))
bench:
	@$(build_quickly) $(PROGRAM) $(CHOSEN_BENCHES) $(if $(COMPARES),$(BUILD)/autoplay)
	@$(if $(COMPARES),if $(HAS_BASELINE); then $(build_quickly) $(BASELINE)/autoplay; else \
		echo 'There is no git history to build 1.0.0 from: shares of it are not judged.'; fi)
	@export TILDEHOP=$(abspath $(PROGRAM)) AUTOPLAY=$(BUILD)/autoplay BASELINE=$(BASELINE); \
		status=0; for bench in $(CHOSEN_BENCHES); do $$bench $(LEVELS) || status=1; done; exit $$status

# FILES='a.c b.h' lints or formats only those.
FILES = $(sort $(shell find src tests -name '*.[ch]'))
lint:
	clang-format --dry-run --Werror $(FILES)
	printf '%s\n' $(filter %.c,$(FILES)) | xargs -P $(JOBS) -I {} \
		$(COMPILE) $(TEST_CFLAGS) -Werror -S -o /dev/null {}
	printf '%s\n' $(filter %.c,$(FILES)) | xargs -P $(JOBS) -I {} \
		clang-tidy --quiet {} -- $(REQUIRED) $(TEST_CFLAGS) $(WARNINGS) -Werror -fno-caret-diagnostics
	mandoc -T lint -W warning man/*.[567]

format:
	@clang-format -i $(FILES)

include tests/fuzz/fuzz.mk
