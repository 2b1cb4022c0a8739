#include "answers/blocks/mw-directions.h"

#include <string.h>

#define FORWARD "f forward forwards straight ahead"
#define UNITS "step steps cell cells times"
#define SEPARATORS ",;:->=→|/[](){}\"'.!°×*"

/* A shorter run of small letters may be a word, such as "see" or "new". */
#define LEAST_SMALL_RUN 5

static gboolean
is_made_of (const MwToken *word, const char *letters)
{
  return strspn (word->text, letters) >= word->length;
}

static gboolean
is_one_move (const MwToken *token)
{
  return mw_token_get_direction (token) != MW_N_DIRECTIONS || mw_token_is (token, FORWARD " around");
}

static guint
count_moves (const MwToken *token)
{
  return token->type != MW_TOKEN_DIRECTION ? 0 : is_one_move (token) ? 1 : token->length;
}

gboolean
mw_token_is_packed (const MwToken *token)
{
  return count_moves (token) > 1;
}

static gboolean
names_moves (const MwToken *word, const MwToken *first)
{
  const MwToken *previous = word > first ? word - 1 : NULL;
  gboolean is_in_prose =
      word[1].type == MW_TOKEN_WORD || (previous != NULL && previous->type == MW_TOKEN_WORD);

  /* "E = east" is a legend. */
  if ((mw_token_is_sign (word + 1, "=") && word[2].type == MW_TOKEN_WORD)
      || (previous != NULL && mw_token_is_sign (previous, "=") && word->length > 1
          && !is_made_of (word, "NESWUDLRF")))
    return FALSE;
  /* "From S to E" names the ends. */
  if (word->length == 1
      && ((word > first && mw_token_is (previous, "from"))
          || (word > first + 2 && mw_token_is (word - 3, "from"))))
    return FALSE;
  if (mw_token_is (word, "around"))
    return previous != NULL && mw_token_is (previous, "turn turns turned turning");
  if (mw_token_is (word, "straight ahead"))
    return previous == NULL || !mw_token_is (previous, FORWARD " wall");
  if (is_one_move (word))
    return !mw_token_is (word, "v");
  return is_made_of (word, "NESW") || is_made_of (word, "UDLR") || is_made_of (word, "FLR")
         || ((word->length >= LEAST_SMALL_RUN || !is_in_prose)
             && (is_made_of (word, "nesw") || is_made_of (word, "udlr") || is_made_of (word, "flr")));
}

/* The signs "^>v<" have other uses, so they are moves only where nothing else follows the label. */
static gboolean
has_only_carets (const MwToken *token)
{
  const char *colon = strrchr (token->text, ':');
  const char *text = colon != NULL ? colon + 1 : token->text;

  return text[strspn (text, "^>v< ,'\"[]")] == '\0' && strpbrk (text, "^v") != NULL;
}

guint
mw_tokens_find_directions (MwToken *tokens, gboolean has_cells)
{
  guint count = 0;
  gboolean has_upright_arrow = FALSE;

  for (MwToken *token = tokens; token->type != MW_TOKEN_END; token++)
    {
      if (token->type == MW_TOKEN_WORD && names_moves (token, tokens))
        token->type = MW_TOKEN_DIRECTION;
      count += count_moves (token);
      has_upright_arrow |= mw_token_is_sign (token, "↑↓⬆⬇");
    }
  /* Between words or cells, an arrow only separates them. */
  if (count > 0 || (has_cells && !has_upright_arrow))
    return count;

  gboolean has_carets = has_only_carets (tokens);
  for (MwToken *token = tokens; token->type != MW_TOKEN_END; token++)
    if (mw_token_is_sign (token, "↑↗→↘↓↙←↖⬆➡⬇⬅")
        || (has_carets && token->type != MW_TOKEN_CELL && is_made_of (token, "^>v<")))
      {
        token->type = MW_TOKEN_DIRECTION;
        count += count_moves (token);
      }
  return count;
}

MwDirectionList
mw_direction_list_find (const MwToken *tokens)
{
  MwDirectionList best = { tokens, tokens }, list = best;
  guint total = 0, seen = 0;

  for (const MwToken *token = tokens; token->type != MW_TOKEN_END; token++)
    {
      if (token->type == MW_TOKEN_DIRECTION)
        {
          guint bit = 1u << mw_token_get_direction (token);

          list.n_moves += count_moves (token);
          list.repeats |= (seen & bit) != 0 || !is_one_move (token);
          total += count_moves (token);
          seen |= bit;
        }
      else if (token->type != MW_TOKEN_NUMBER && !mw_token_is (token, MW_FILLER_WORDS)
               && !mw_token_is_sign (token, SEPARATORS))
        {
          list = (MwDirectionList){ token + 1 };
          seen = 0;
        }
      list.end = token + 1;
      if (list.n_moves >= best.n_moves)
        best = list;
    }
  best.n_rivals = total - best.n_moves;
  return best;
}

static void
send_move (const MwToken *word, gint32 count, MwEvent *model, const MwEventSink *sink)
{
  gboolean is_about_turn = mw_token_is (word, "around");

  model->move.direction = is_about_turn ? MW_EAST : mw_token_get_direction (word);
  model->move.count = is_about_turn ? 2 : count;
  model->move.can_be_turn = mw_token_is (word, "l r left right around");
  model->move.is_pair = mw_token_is (word, "ne se sw nw");
  sink->take (model, sink->data);
  model->is_first = FALSE;
}

/* "north-east" or "up-right", but not a part of "up-right-down". */
static gboolean
is_hyphenated (const MwToken *token)
{
  return mw_token_is (token, "north south up down") && mw_token_is_sign (token + 1, "-")
         && mw_token_touches_next (token) && mw_token_is (token + 2, "east west right left")
         && !mw_token_is_sign (token + 3, "-");
}

const MwToken *
mw_direction_send (const MwToken *token, MwEvent *model, const MwEventSink *sink)
{
  static const char *const diagonals[2][2] = { { "nw", "ne" }, { "sw", "se" } };
  gint32 count = model->move.count;

  if (!is_hyphenated (token))
    {
      send_move (token, count, model, sink);
      return token;
    }

  const char *name = diagonals[mw_token_is (token, "south down")][mw_token_is (token + 2, "east right")];
  send_move (&(MwToken){ name, 2, .type = MW_TOKEN_WORD }, count, model, sink);
  return token + 2;
}

/* The count that @token gives, or -1. The numbers of "Step 3", "3:" and "3." only number the moves. */
static gint32
get_count (const MwDirectionList *list, const MwToken *token)
{
  if (token->type != MW_TOKEN_NUMBER || mw_token_is_sign (token + 1, ":"))
    return -1;
  if (token == list->begin || mw_token_is (token - 1, "step move"))
    if (mw_token_is_sign (token + 1, ".)-]") || (token > list->begin && mw_token_is (token - 1, "step")))
      return -1;
  return mw_token_is (token + 1, "degrees") || mw_token_is_sign (token + 1, "°") ? token->numbers[0] / 90
                                                                                 : ABS (token->numbers[0]);
}

/* The count between @token and the next direction, looking @ahead or back, or NULL. */
static const MwToken *
find_count (const MwDirectionList *list, const MwToken *token, gboolean ahead)
{
  while (ahead ? ++token < list->end : token-- > list->begin)
    if (token->type == MW_TOKEN_DIRECTION || mw_token_is_sign (token, ",;:"))
      break;
    else if (get_count (list, token) >= 0)
      return token;
  return NULL;
}

/* "Down 3", not "3 down". The first count settles it for the line. */
static gboolean
do_counts_follow (const MwDirectionList *list)
{
  for (const MwToken *token = list->begin; token < list->end; token++)
    if (token->type == MW_TOKEN_DIRECTION && find_count (list, token, FALSE) != NULL)
      return FALSE;
    else if (token->type == MW_TOKEN_DIRECTION && find_count (list, token, TRUE) != NULL)
      return !mw_token_touches_next (find_count (list, token, TRUE)) || mw_token_touches_next (token)
             || find_count (list, token, TRUE)[1].type != MW_TOKEN_DIRECTION;
  return FALSE;
}

void
mw_direction_list_send (const MwDirectionList *list, MwEvent model, const MwEventSink *sink)
{
  gboolean counts_follow = do_counts_follow (list);

  for (const MwToken *token = list->begin; token < list->end; token++)
    {
      model.move.is_turn |= mw_token_is (token, "turn turned turning");
      if (token->type != MW_TOKEN_DIRECTION)
        continue;

      const MwToken *number = find_count (list, token, counts_follow);
      gint32 count = model.move.count = number != NULL ? get_count (list, number) : 1;

      model.move.is_count_loose = number != NULL && !counts_follow && list->n_moves == 1
                                  && !mw_token_touches_next (number) && !mw_token_is (number + 1, UNITS);
      if (is_one_move (token))
        token = mw_direction_send (token, &model, sink);
      else
        {
          /* Each run may be a route of its own. A count belongs to the one letter that it touches. */
          model.is_first |= token->length > 2;
          for (guint i = 0; i < token->length; i++)
            send_move (&(MwToken){ token->text + i, 1, .type = MW_TOKEN_WORD },
                       i == (counts_follow ? token->length - 1 : 0) ? count : 1, &model, sink);
        }
      model.move.is_turn = FALSE;
    }
}
