// A libretro core that passes each call on to a real one, INNER_CORE, and goes wrong in the ways
// that the words in the environment variable QUIRKS name.
#include <dlfcn.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct { const char *name, *version, *extensions; bool need_fullpath, block_extract; } SystemInfo;
typedef struct { const char *path; const void *data; size_t size; const char *meta; } GameInfo;
typedef struct { const char *key, *value; } Variable;
typedef bool Environment(unsigned, void *);
typedef short InputState(unsigned, unsigned, unsigned, unsigned);
typedef size_t SampleBatch(const short *, size_t);

enum { GET_SYSTEM_DIRECTORY = 9, GET_VARIABLE = 15, SET_VARIABLES = 16 };
enum { SET_MEMORY_MAPS = 0x10024, GET_INPUT_BITMASKS = 0x10033 };
enum { JOYPAD = 1, SELECT = 2, UP = 4, BUTTON_A = 8, BUTTONS = 9, ALL_BUTTONS = 256, RAM_SIZE = 0x2000 };
enum { MID_GAME = 200 }; // Frames: more than the harness's own test of a core takes
enum { LEAKING_FRAMES = 100 }; // Of 16 MiB each, so that a failing test spares the machine
enum { BOUNCING_READS = 10 };

#define INNER(result, name) ((result (*)())dlsym(dlopen(INNER_CORE, RTLD_NOW), "retro_" #name))

static Environment *environment;
static InputState *input_state;
static SampleBatch *sample_batch;
static unsigned frames, reads[BUTTONS]; // Of each button, in this frame
static short *sound; // Held back
static size_t samples;
static short pads[3]; // Of this frame and the two before it
static unsigned char ram_copy[RAM_SIZE], rom[0x8000];

static bool has(const char *quirk) { return strstr(getenv("QUIRKS"), quirk); }

static bool inner_environment(unsigned request, void *data) {
  Variable *variable = data;
  if (request == GET_VARIABLE && has("monochrome") && strstr(variable->key, "hwmode")) {
    variable->value = "GB";
    return true;
  }
  if (request == GET_INPUT_BITMASKS && has("bounces")) return false;
  if (request == SET_MEMORY_MAPS && has("no-map")) return true;
  return environment(request, data);
}

static short inner_input_state(unsigned port, unsigned device, unsigned index, unsigned id) {
  short pad = pads[has("late-buttons") ? 2 : 0] & ~(has("no-a") << BUTTON_A);
  if (id == ALL_BUTTONS) return pad;
  // As in SameBoy, a button that has just changed reads at random for the first lines of a frame.
  bool bounces = has("bounces") && (pads[0] ^ pads[1]) >> id & 1 && reads[id]++ < BOUNCING_READS;
  return (pad >> id & 1) ^ (bounces && rand() % 3 == 0);
}

// Like Gambatte at commit fc59959, which hands its sound over only when a frame has ended.
static size_t hold_sound(const short *data, size_t count) {
  sound = realloc(sound, (samples + count + 1) * 2 * sizeof *sound);
  memcpy(sound + 2 * samples, data, count * 2 * sizeof *sound);
  samples += count;
  return count;
}

unsigned retro_api_version(void) { return has("api-2") ? 2 : 1; }

void retro_get_system_info(SystemInfo *info) {
  *info = (SystemInfo){has("nameless") ? NULL : "Quirky", NULL, "gbc", has("needs-file")};
}

void retro_set_environment(Environment *callback) {
  environment = callback;
  INNER(void, set_environment)(inner_environment);
  environment(SET_VARIABLES, (Variable[]){{"quirky_model", "Model; Color|Pocket"}, {0}});
}

void retro_set_input_state(InputState *callback) {
  input_state = callback;
  INNER(void, set_input_state)(inner_input_state);
}

void retro_set_audio_sample_batch(SampleBatch *callback) {
  sample_batch = callback;
  INNER(void, set_audio_sample_batch)(has("holds-sound") ? hold_sound : callback);
}

bool retro_load_game(const GameInfo *given) {
  GameInfo game = *given;
  Variable model = {"quirky_model"};
  const char *folder = NULL;
  environment(GET_VARIABLE, &model);
  environment(GET_SYSTEM_DIRECTORY, &folder);
  // Like many cores, it takes these three for granted.
  if (strcmp(model.value, "Color") || !*folder || !strstr(game.path, ".gbc")) return false;
  if (has("needs-file")) {
    FILE *file = fopen(game.path, "rb");
    game.data = rom;
    game.size = fread(rom, 1, sizeof rom, file);
    fclose(file);
  }
  frames = 0;
  memset(pads, 0, sizeof pads);
  return !has("other-console") && INNER(bool, load_game)(&game);
}

void retro_run(void) {
  if (!has("mid-game") || frames >= MID_GAME) {
    if (has("crashes")) raise(SIGSEGV);
    if (has("exits")) exit(0);
    if (has("leaks") && frames < MID_GAME + LEAKING_FRAMES) memset(malloc(1 << 24), 1, 1 << 24);
    while (has("hangs")) pause();
  }
  if (has("prints")) puts("another frame");
  if (++frames < 400 && has("boot-rom")) return;
  if (has("idle")) return;

  memmove(pads + 1, pads, 2 * sizeof *pads);
  pads[0] = 0;
  for (unsigned id = 0; id < BUTTONS; id++) pads[0] |= !!input_state(0, JOYPAD, 0, id) << id;
  memset(reads, 0, sizeof reads);
  // The harness's test holds these two, and few games do.
  if (has("starved") && pads[0] & (1 << UP | 1 << SELECT)) usleep(2400000);
  if (has("slow")) usleep(2000);
  INNER(void, run)();
  if (has("double-frames")) INNER(void, run)();
  if (samples > 0) sample_batch(sound, samples);
  samples = 0;
  memcpy(ram_copy, INNER(void *, get_memory_data)(0), RAM_SIZE);
}

void *retro_get_memory_data(unsigned id) {
  if (has("no-save-ram")) return NULL;
  return has("copied-ram") ? ram_copy : INNER(void *, get_memory_data)(id);
}

bool retro_serialize(void *state, size_t size) {
  // SameBoy, too, makes none before its first frame.
  return frames > 0 && !has("no-states") && INNER(bool, serialize)(state, size);
}

bool retro_unserialize(const void *state, size_t size) {
  return has("empty-states") || INNER(bool, unserialize)(state, size);
}

void retro_init(void) { INNER(void, init)(); }
void retro_deinit(void) { INNER(void, deinit)(); }
void retro_unload_game(void) { INNER(void, unload_game)(); }
void retro_get_system_av_info(void *info) { INNER(void, get_system_av_info)(info); }
void retro_set_controller_port_device(unsigned port, unsigned device) {}
void retro_set_video_refresh(void *callback) { INNER(void, set_video_refresh)(callback); }
void retro_set_audio_sample(void *callback) { INNER(void, set_audio_sample)(callback); }
void retro_set_input_poll(void *callback) { INNER(void, set_input_poll)(callback); }
size_t retro_get_memory_size(unsigned id) { return INNER(size_t, get_memory_size)(id); }
size_t retro_serialize_size(void) { return INNER(size_t, serialize_size)(); }
