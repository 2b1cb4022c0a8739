#include "answers/mw-steering.h"

#include "core/mw-text.h"

#define FILLERS                                                                                              \
  "move moves moved moving go going goes turn turned turning then and to the path route "                    \
  "solution direction directions x " UNITS
#define UNITS "step steps cell cells times degrees"
#define SEPARATORS ",;->=→|/[](){}\"'.!°"

MwSteering
mw_steering_new (MwKey *key, const MwInterpretation *interpretation)
{
  MwDirection way_out = mw_maze_find_way_out (&key->maze, key->maze.start);
  MwDirection inward = way_out != MW_N_DIRECTIONS ? mw_direction_opposite (way_out) : MW_NORTH;

  return (MwSteering){ interpretation, mw_walk_new (key, &interpretation->options, MW_KIND_COMPASS),
                       mw_walk_new (key, &interpretation->options, MW_KIND_TURNS),
                       interpretation->options.facing != MW_N_DIRECTIONS ? interpretation->options.facing
                                                                         : inward };
}

void
mw_steering_clear (MwSteering *steering)
{
  mw_walk_clear (&steering->compass);
  mw_walk_clear (&steering->turns);
  mw_finding_clear (&steering->trouble);
}

/* Whether @word is made of @letters, all in one case: "EESSW" or "eessw", but not "Sew". */
static gboolean
is_run_of (const MwToken *word, const char *upper, const char *lower)
{
  return strspn (word->text, upper) >= word->length || strspn (word->text, lower) >= word->length;
}

static MwSteers
classify_word (const MwToken *word)
{
  gboolean is_compass = mw_token_get_direction (word) != MW_N_DIRECTIONS || is_run_of (word, "NESW", "nesw")
                        || is_run_of (word, "UDLR", "udlr");
  gboolean is_turn = mw_token_is (word, "forward left right") || is_run_of (word, "FLR", "flr");

  return (is_compass ? MW_STEERS_COMPASS : 0) | (is_turn ? MW_STEERS_TURNS : 0);
}

/* A name such as "SE" or "forward" is one move, and a packed run has one for each letter. */
static gsize
count_moves (const MwToken *word)
{
  return mw_token_get_direction (word) != MW_N_DIRECTIONS || mw_token_is (word, "forward") ? 1 : word->length;
}

typedef struct
{
  MwSteers steers;
  gsize n_moves;
  gsize n_others;
  MwToken other; /* the first thing that is neither a move nor harmless */
  guint64 seen;  /* a bit for each direction, and for each letter of a run */
  gboolean repeats;
  gboolean is_legend; /* "N = north" */
} Survey;

static void
note_move (Survey *survey, const MwToken *word)
{
  MwDirection direction = mw_token_get_direction (word);
  gsize length = count_moves (word);
  MwToken next = mw_token_next (word);

  for (gsize i = 0; i < length; i++)
    {
      guint bit = direction != MW_N_DIRECTIONS ? direction : 32 + (guint) word->text[i] % 32;

      survey->repeats |= (survey->seen >> bit & 1) != 0;
      survey->seen |= (guint64) 1 << bit;
    }
  survey->n_moves += direction != MW_N_DIRECTIONS ? 1 : MIN (word->length, 3);
  survey->is_legend |= mw_token_is_sign (&next, "=") && strspn (next.text, "=>") == 1;
}

static Survey
survey_line (const MwLine *line)
{
  Survey survey = { MW_STEERS_COMPASS | MW_STEERS_TURNS };

  for (MwToken token = mw_token_first (mw_tokens_skip_label (line->text)); token.type != MW_TOKEN_END;
       token = mw_token_next (&token))
    {
      MwSteers kinds = token.type == MW_TOKEN_WORD ? classify_word (&token) : 0;

      if ((kinds & survey.steers) != 0)
        {
          survey.steers &= kinds;
          note_move (&survey, &token);
        }
      else if (token.type != MW_TOKEN_NUMBER && token.type != MW_TOKEN_MEASURE
               && !mw_token_is (&token, FILLERS) && !mw_token_is_sign (&token, SEPARATORS)
               && survey.n_others++ == 0)
        survey.other = token;
    }
  return survey;
}

MwSteers
mw_steering_classify (const MwLine *line, gboolean is_doubtful)
{
  Survey survey = survey_line (line);

  if (survey.n_moves == 0 || survey.is_legend || (is_doubtful && !survey.repeats))
    return 0;
  if (survey.n_others > 0)
    return survey.n_moves > 3 * survey.n_others ? MW_STEERS_GARBLED : 0;
  return survey.steers;
}

static gboolean
is_in_room (const MwWalk *walk)
{
  MwPosition at = mw_grid_position (walk->key->maze.grid, walk->cell);

  return at.row % 2 == 1 && at.column % 2 == 1;
}

static void
move (MwWalk *walk, MwDirection direction, gint64 count)
{
  /* A wall soon ends even the largest count. */
  for (; count > 0 && mw_walk_begin (walk); count--)
    {
      mw_walk_move (walk, direction);
      if (walk->key->maze.has_rooms && !is_in_room (walk) && !mw_walk_has_arrived (walk))
        mw_walk_extend (walk, direction);
    }
}

static void
follow_compass (MwWalk *walk, const MwToken *word, gint64 count)
{
  MwDirection direction = mw_token_get_direction (word);

  /* Without diagonals, "SE" is two moves; "southeast" is still one. */
  if (direction != MW_N_DIRECTIONS
      && (word->length != 2 || !mw_direction_is_diagonal (direction) || walk->key->maze.rule != MW_RULE_4))
    {
      move (walk, direction, count);
      return;
    }
  for (gsize i = 0; i < word->length; i++)
    move (walk, mw_token_get_direction (&(MwToken){ MW_TOKEN_WORD, word->text + i, 1 }), i == 0 ? count : 1);
}

static void
follow_turns (MwSteering *steering, const MwToken *word, gint64 count)
{
  gsize length = count_moves (word);

  for (gsize i = 0; i < length; i++, count = 1)
    {
      char letter = g_ascii_toupper (word->text[i]);

      if (letter == 'F')
        move (&steering->turns, steering->facing, count);
      else
        steering->facing = mw_direction_turn (steering->facing, (letter == 'R' ? 2 : -2) * (int) (count % 4));
    }
}

/* Takes "north-east" or "up-right" as one word. */
static MwToken
join_halves (MwToken *token)
{
  MwToken hyphen = mw_token_next (token);
  MwToken half = mw_token_next (&hyphen);

  if (!mw_token_is (token, "north south up down") || !mw_token_is_sign (&hyphen, "-")
      || !mw_token_is (&half, "east west right left") || !mw_token_touches (token, &hyphen)
      || mw_token_first (half.text + half.length).text[0] == '-')
    return *token;

  static const char *const names[2][2] = { { "northwest", "northeast" }, { "southwest", "southeast" } };
  const char *name = names[mw_token_is (token, "south down")][mw_token_is (&half, "east right")];
  *token = half;
  return mw_token_first (name);
}

/* The count of a line such as "east 3", "go 3 steps east" or "turn right 90 degrees". It is 1 if the line
 * has several moves, or if its number may be only that of the line. */
static gint64
find_spelt_count (MwToken token)
{
  guint n_words = 0;
  gint64 count = 1;

  for (; token.type != MW_TOKEN_END && n_words <= 1; token = mw_token_next (&token))
    {
      MwToken next = mw_token_next (&token);

      if (token.type == MW_TOKEN_WORD)
        n_words += classify_word (&token) != 0;
      else if (token.type == MW_TOKEN_NUMBER
               && (mw_token_is (&next, "degrees") || mw_token_is_sign (&next, "°")))
        count = token.value / 90;
      else if (token.type == MW_TOKEN_NUMBER
               && (mw_token_is (&next, UNITS) || (n_words == 1 && next.type == MW_TOKEN_END)))
        count = token.value;
    }
  return n_words == 1 ? count : 1;
}

static void
follow (MwSteering *steering, const MwLine *line, MwSteers steers)
{
  MwToken first = mw_token_first (mw_tokens_skip_label (line->text));
  MwToken previous = { 0 };
  gint64 spelt_count = find_spelt_count (first);
  int counts_follow = -1; /* "F2", not "2F"; the first count settles it */

  for (MwToken token = first; token.type != MW_TOKEN_END; previous = token, token = mw_token_next (&token))
    {
      if (token.type != MW_TOKEN_WORD || classify_word (&token) == 0)
        continue;

      gboolean has_before = previous.type == MW_TOKEN_NUMBER && mw_token_touches (&previous, &token);
      MwToken word = steering->compass.key->maze.rule != MW_RULE_4 ? join_halves (&token) : token;
      MwToken next = mw_token_next (&token);
      gboolean has_after = next.type == MW_TOKEN_NUMBER && mw_token_touches (&token, &next);

      if (counts_follow < 0 && (has_before || has_after))
        counts_follow = !has_before;

      /* A count belongs to the one letter of a run that it touches. */
      MwToken rest = { MW_TOKEN_WORD, word.text, 0 };
      if (counts_follow == 1 && has_after && count_moves (&word) > 1)
        {
          rest.length = word.length - 1;
          word = (MwToken){ MW_TOKEN_WORD, word.text + rest.length, 1 };
        }

      gint64 count = counts_follow == 1 && has_after    ? next.value
                     : counts_follow == 0 && has_before ? previous.value
                     : count_moves (&word) == 1         ? spelt_count
                                                        : 1;

      steering->n_letters += rest.length + word.length;
      if (steers & MW_STEERS_COMPASS)
        {
          follow_compass (&steering->compass, &rest, 1);
          follow_compass (&steering->compass, &word, count);
        }
      if (steers & MW_STEERS_TURNS)
        {
          follow_turns (steering, &rest, 1);
          follow_turns (steering, &word, count);
        }
    }
}

static void
step_inside (MwWalk *walk)
{
  MwDirection way_out = mw_maze_find_way_out (&walk->key->maze, walk->cell);

  if (way_out != MW_N_DIRECTIONS)
    mw_walk_extend (walk, mw_direction_opposite (way_out));
}

void
mw_steering_add (MwSteering *steering, const MwLine *line, MwSteers steers)
{
  MwKind kind = steering->interpretation->options.kind;
  MwFault place = { .line = line->number };

  steering->compass.line = steering->turns.line = line->number;
  if (steering->n_lines++ == 0 && steering->interpretation->starts_inside)
    {
      step_inside (&steering->compass);
      step_inside (&steering->turns);
    }

  if (steers == MW_STEERS_GARBLED)
    {
      MwToken other = survey_line (line).other;
      g_autofree char *text = mw_text_make_safe (other.text, (gssize) MIN (other.length, 24));

      mw_finding_fail (&steering->trouble, MW_VERDICT_UNREADABLE, place,
                       _ ("“%s” stands among the moves, but is not one"), text);
      return;
    }
  if (steers != (MW_STEERS_COMPASS | MW_STEERS_TURNS))
    steering->needed |= steers;
  if (steering->needed == (MW_STEERS_COMPASS | MW_STEERS_TURNS) && kind == MW_KIND_UNKNOWN)
    mw_finding_fail (&steering->trouble, MW_VERDICT_UNREADABLE, place,
                     _ ("there are both directions and turns; say which count with --kind"));
  follow (steering, line, steers);
}

MwWalk *
mw_steering_get_walk (MwSteering *steering)
{
  MwKind kind = steering->interpretation->options.kind;

  return kind == MW_KIND_TURNS || (kind != MW_KIND_COMPASS && steering->needed == MW_STEERS_TURNS)
             ? &steering->turns
             : &steering->compass;
}

void
mw_steering_end (MwSteering *steering)
{
  MwWalk *walk = mw_steering_get_walk (steering);
  const MwGrid *grid = walk->key->maze.grid;
  MwDirection direction = mw_walk_find_goal (walk);

  if (walk->key->maze.has_rooms && is_in_room (walk) && !mw_walk_has_arrived (walk)
      && direction != MW_N_DIRECTIONS
      && mw_grid_is_on_edge (grid, mw_grid_position (grid, walk->cell + grid->offsets[direction])))
    mw_walk_extend (walk, direction);

  /* A fault on an earlier line stands, whatever comes after it. */
  if (mw_finding_has_fault (&steering->trouble)
      && !(mw_finding_has_fault (&walk->finding) && walk->finding.fault.line < steering->trouble.fault.line))
    {
      g_clear_pointer (&walk->finding.fault.message, g_free);
      mw_finding_fail (&walk->finding, MW_VERDICT_UNREADABLE, steering->trouble.fault, "%s",
                       steering->trouble.fault.message);
    }
}
