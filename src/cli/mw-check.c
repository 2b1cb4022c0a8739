#include <math.h>

#include "cli/mw-console.h"
#include "cli/mw-json.h"
#include "core/mw-text.h"
#include "mice/mw-contest-rules.h"

static void
add_colours (JsonObject *object, const MwOriginal *original)
{
  static const char *const ids[MW_N_MEANINGS] = { NULL, "wall", "floor", "floor", "start", "goal" };
  JsonObject *colours = json_object_new ();

  for (int ink = 0; ink < original->inks.count; ink++)
    if (original->meanings[ink] != MW_MEANING_UNKNOWN)
      {
        char name[MW_MAX_COLOUR_NAME];

        mw_inks_get_name (&original->inks, ink, name);
        mw_json_set_text (colours, name, ids[original->meanings[ink]]);
      }
  json_object_set_object_member (object, "colours", colours);
}

static void
add_corners (JsonObject *object, const MwQuad *quad)
{
  JsonArray *corners = json_array_new ();

  for (int i = 0; i < MW_N_CORNERS; i++)
    {
      JsonArray *corner = json_array_new ();

      json_array_add_int_element (corner, lround (quad->corners[i].y));
      json_array_add_int_element (corner, lround (quad->corners[i].x));
      json_array_add_array_element (corners, corner);
    }
  json_object_set_array_member (object, "corners", corners);
}

static void
add_picture (JsonObject *object, const MwMazeFile *file)
{
  const MwOriginal *original = file->original;

  mw_json_set_text (object, "picture", file->format->id);
  mw_json_set_text (object, "wall_shade", file->has_light_walls ? "light" : "dark");
  add_colours (object, original);
  add_corners (object, &original->corners);
  if (!original->is_lattice)
    return;

  JsonArray *pitch = json_array_new ();
  json_array_add_double_element (pitch, original->pitch[1]);
  json_array_add_double_element (pitch, original->pitch[0]);
  json_object_set_array_member (object, "pitch", pitch);
  json_object_set_double_member (object, "angle", original->angle);
  json_object_set_double_member (object, "fit", original->fit);
  mw_json_set_count (object, "doubtful", TRUE, original->doubts->len);
}

static void
add_broken_rules (JsonObject *object, const GArray *broken)
{
  JsonObject *rules = json_object_new ();

  for (guint i = 0; i < broken->len; i++)
    mw_json_set_text (rules, g_array_index (broken, MwBrokenRule, i).id,
                      g_array_index (broken, MwBrokenRule, i).message);
  json_object_set_object_member (object, "broken_rules", rules);
}

/* @broken has the contest rules that the maze breaks, and is NULL if they were not asked about. */
static void
write_json (FILE *stream, const MwInput *input, guint index, const GArray *broken)
{
  const MwMaze *maze = mw_maze_file_get (input->file, index);
  const MwOrigins *origins = mw_maze_file_get_origins (input->file, index);
  g_autoptr (JsonObject) object = mw_json_new_maze (input, index);
  char wall[8] = { 0 };
  gsize n_goals;
  const MwCell *goals = mw_maze_get_goals (maze, &n_goals);

  g_unichar_to_utf8 (input->file->wall, wall);
  mw_json_set_text (object, "wall", *wall != '\0' ? wall : NULL);
  if (mw_grid_has_costs (maze->grid))
    mw_json_set_count (object, "highest_cost", TRUE, maze->grid->highest_cost);
  if (input->file->original != NULL)
    add_picture (object, input->file);
  if (broken != NULL)
    add_broken_rules (object, broken);
  json_object_set_member (object, "start", mw_json_new_cell (maze->grid, maze->start, input->in_rooms));
  mw_json_set_text (object, "start_from", mw_origin_get_id (origins->start));
  mw_json_set_text (object, "goals_from", mw_origin_get_id (origins->goal));
  mw_json_write_with_cells (stream, object, "goals", maze->grid, goals, n_goals, input->in_rooms);
}

static void
write_offers (FILE *stream, const char *name, const MwAccount *account)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *readings = json_array_new ();

  for (guint i = 0; i < account->offers->len; i++)
    {
      const MwOffer *offer = &g_array_index (account->offers, MwOffer, i);
      JsonObject *reading = json_object_new ();
      JsonArray *options = json_array_new ();

      for (GStrv word = offer->options; *word != NULL; word++)
        json_array_add_string_element (options, *word);
      json_object_set_array_member (reading, "options", options);
      json_object_set_int_member (reading, "rows", offer->rows);
      json_object_set_int_member (reading, "columns", offer->columns);
      json_array_add_object_element (readings, reading);
    }
  mw_json_set_text (object, "file", name);
  json_object_set_array_member (object, "readings", readings);
  mw_json_write (stream, object);
}

static void
write_text (FILE *stream, const MwInput *input, guint index, const GArray *broken)
{
  g_auto (GStrv) facts = mw_maze_file_describe (input->file, index, TRUE, input->in_rooms);
  g_autofree char *name = mw_text_make_safe (input->name, -1);
  int width = 0;

  for (char **fact = facts; *fact != NULL; fact += 2)
    width = MAX (width, mw_text_get_width (*fact));
  fprintf (stream, _ ("%s: maze %u of %u"), name, index + 1, input->file->mazes->len);
  for (char **fact = facts; *fact != NULL; fact += 2)
    fprintf (stream, "\n  %s:%*s %s", fact[0], width - mw_text_get_width (fact[0]), "", fact[1]);
  fputc ('\n', stream);
  if (broken != NULL)
    fprintf (stream, "  %s\n",
             broken->len == 0 ? _ ("It meets the contest rules.") : _ ("It breaks these contest rules:"));
  for (guint i = 0; broken != NULL && i < broken->len; i++)
    fprintf (stream, "    %s\n", g_array_index (broken, MwBrokenRule, i).message);
}

static void
write_maze (MwCall *call, FILE *stream, const MwInput *input, guint index, gboolean is_for_contest)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) broken =
      is_for_contest ? mw_contest_check (mw_maze_file_get (input->file, index), &call->progress, &error)
                     : NULL;

  (call->json ? write_json : write_text) (stream, input, index, broken);
  if (broken != NULL && broken->len > 0)
    mw_call_raise_status (call, MW_EXIT_NEGATIVE);
  if (error != NULL)
    {
      g_autofree char *name = mw_input_name_maze (input, index);

      mw_console_say (call, "%s: error: %s", name, error->message);
      mw_call_raise_status (call, MW_EXIT_TROUBLE);
    }
}

static gboolean
run_command (MwCall *call, GError **error)
{
  gboolean is_for_contest = FALSE;
  const GOptionEntry entries[] = {
    { "contest", 0, 0, G_OPTION_ARG_NONE, &is_for_contest, _ ("Test the rules of a micromouse contest") },
    G_OPTION_ENTRY_NULL,
  };

  if (!mw_call_parse (call, entries, error))
    return FALSE;

  for (guint i = 0; i < call->n_files; i++)
    {
      g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
      g_autoptr (MwInput) input = mw_input_read (call, call->files[i], diagnostics);

      if (input == NULL && (!call->json || diagnostics->account.offers->len == 0))
        continue;

      FILE *stream = mw_console_get_output (call, error);
      if (stream == NULL)
        return FALSE;
      if (input == NULL)
        {
          write_offers (stream, call->files[i], &diagnostics->account);
          continue;
        }
      for (guint index = input->first; index < input->end; index++)
        write_maze (call, stream, input, index, is_for_contest);
    }
  return TRUE;
}

const MwCommand mw_command_check = {
  .name = "check",
  .operands = N_ ("FILE…"),
  .summary = N_ ("Say what is wrong with a file, or how each maze was read"),
  .min_files = 1,
  .max_files = G_MAXUINT,
  .takes = MW_TAKES_READING | MW_TAKES_JSON,
  .run = run_command,
};
