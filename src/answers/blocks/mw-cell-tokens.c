#include "answers/blocks/mw-cell-tokens.h"

#include <string.h>

#define LONGEST_BRACKET 16
#define BARE_SEPARATORS ",;->=→|."

gboolean
mw_cells_are_near (const gint32 a[2], const gint32 b[2])
{
  return ABS (a[0] - b[0]) <= 1 && ABS (a[1] - b[1]) <= 1;
}

/* Each of these fills in @cell and returns the token after it, or returns NULL.
 *
 * "(2, 0)" and "[2][0]". In "(2, 0, SE)" the cell ends before the word. */
static const MwToken *
read_bracketed (const MwToken *token, MwToken *cell)
{
  const MwToken *word = NULL;

  if (!mw_token_is_sign (token, "([{<"))
    return NULL;
  for (const MwToken *at = token + 1; at->type != MW_TOKEN_END && at < token + LONGEST_BRACKET; at++)
    if (at->type == MW_TOKEN_NUMBER && cell->count < 3)
      cell->numbers[cell->count++] = at->numbers[0];
    else if (cell->count == 1 && mw_token_is_sign (at, "]") && mw_token_is_sign (at + 1, "["))
      at++;
    else if (mw_token_is_sign (at, ")]}>"))
      return cell->count < 2 ? NULL : word != NULL && cell->count == 2 ? word : at + 1;
    else if (cell->count >= 2 && at->type == MW_TOKEN_WORD)
      word = at;
    else if (!mw_token_is_sign (at, cell->count >= 2 ? ",;|\"':=" : ",;|\"'"))
      return NULL;
  return NULL;
}

/* "r2c0" and "row=2, col=0". To some x is the row, and to others the column. */
static const MwToken *
read_labelled (const MwToken *token, MwToken *cell)
{
  for (int last = -1; cell->count < 2; cell->count++)
    {
      while (cell->count == 1 && (mw_token_is_sign (token, ",;\"'") || mw_token_is (token, "and")))
        token++;

      int index = mw_token_is (token, "r row i x") ? 0 : mw_token_is (token, "c col column j y") ? 1 : -1;
      if (index < 0 || index == last)
        return NULL;
      cell->is_labelled = !mw_token_is (token++, "i j x y");
      while (mw_token_is_sign (token, "=:\"'-"))
        token++;
      if (token->type != MW_TOKEN_NUMBER)
        return NULL;
      cell->numbers[last = index] = token++->numbers[0];
    }
  return token;
}

static guint
join_marked (GArray *tokens)
{
  MwToken *to = (MwToken *) tokens->data;
  guint count = 0;

  for (const MwToken *from = to, *end = to + tokens->len; from < end; to++)
    {
      MwToken cell = { .text = from->text, .type = MW_TOKEN_CELL };
      const MwToken *next =
          from->type == MW_TOKEN_SIGN ? read_bracketed (from, &cell) : read_labelled (from, &cell);

      *to = next != NULL ? cell : *from;
      from = next != NULL ? next : from + 1;
      count += next != NULL;
    }
  g_array_set_size (tokens, to - (MwToken *) tokens->data);
  return count;
}

static gboolean
is_direction (const MwToken *token)
{
  return token->type == MW_TOKEN_WORD && mw_token_get_direction (token) != MW_N_DIRECTIONS;
}

/* The x of "3 x 7". */
static gboolean
is_between_numbers (const MwToken *token, const MwToken *first)
{
  return token > first && mw_token_is (token, "x") && token[-1].type == MW_TOKEN_NUMBER
         && token[1].type == MW_TOKEN_NUMBER;
}

/* Where the numbers at the end of the line begin: past a label such as "Step 3:" or "3.". */
static MwToken *
find_bare_numbers (GArray *tokens)
{
  MwToken *first = (MwToken *) tokens->data;
  MwToken *at = first + tokens->len - 1;

  while (at > first
         && (at[-1].type == MW_TOKEN_NUMBER || mw_token_is_sign (at - 1, BARE_SEPARATORS)
             || is_direction (at - 1) || is_between_numbers (at - 1, first)))
    at--;
  if (at->type == MW_TOKEN_NUMBER && mw_token_is_sign (at + 1, ".") && at[2].type == MW_TOKEN_NUMBER)
    at += 2;
  while (at->type != MW_TOKEN_END && at->type != MW_TOKEN_NUMBER)
    at++;
  return at;
}

/* How many numbers make a cell, or 0 if they are something else: counts of moves, or a row of a table. */
static int
measure_bare_cells (const MwToken *token)
{
  gint32 recent[4] = { 0 };
  guint count = 0, n_moves = 0;
  gboolean is_binary = TRUE;

  for (; token->type != MW_TOKEN_END; token++)
    if (token->type == MW_TOKEN_NUMBER)
      {
        recent[count++ % 4] = token->numbers[0];
        is_binary &= token->numbers[0] <= 1;
        n_moves += count % 2 == 0 && count > 2 && mw_cells_are_near (recent, recent + 2)
                   && (recent[0] != recent[2] || recent[1] != recent[3]);
      }
    else if (is_direction (token) && count % 2 == 1)
      return 0;
    else if (mw_token_is_sign (token, ">→"))
      is_binary = FALSE;
  if (count == 2 || count == 3)
    return (int) count;
  return count > 0 && count % 2 == 0 && !is_binary && 3 * n_moves >= 2 * (count / 2 - 1) ? 2 : 0;
}

static guint
join_bare (GArray *tokens)
{
  MwToken *to = find_bare_numbers (tokens);
  int size = measure_bare_cells (to);
  MwToken *cell = NULL;
  guint count = 0;

  if (size == 0)
    return 0;
  for (const MwToken *from = to, *end = (MwToken *) tokens->data + tokens->len; from < end; from++)
    if (from->type == MW_TOKEN_NUMBER && cell != NULL && cell->count < size)
      cell->numbers[cell->count++] = from->numbers[0];
    else if (from->type == MW_TOKEN_NUMBER)
      {
        *(cell = to++) = (MwToken){ from->text, 0, { from->numbers[0] }, MW_TOKEN_CELL, .count = 1 };
        count++;
      }
    else
      *to++ = *from;
  g_array_set_size (tokens, to - (MwToken *) tokens->data);
  return count;
}

static gboolean
is_entry (const MwToken *token)
{
  return token->type == MW_TOKEN_CELL && mw_token_is_sign (token + 1, ":") && token[2].type == MW_TOKEN_CELL;
}

/* A dictionary from each cell to the next is often filled from the goal: {b: c, a: b}. With its entries
 * turned round, that is a list from the goal. */
static void
turn_entries (MwToken *token)
{
  while (token->type != MW_TOKEN_END && token->type != MW_TOKEN_CELL)
    token++;
  if (!is_entry (token) || !mw_token_is_sign (token + 3, ",") || !is_entry (token + 4)
      || memcmp (token->numbers, token[6].numbers, sizeof token->numbers) != 0)
    return;
  for (; is_entry (token); token += mw_token_is_sign (token + 3, ",") ? 4 : 3)
    {
      MwToken key = *token;

      token[0] = token[2];
      token[2] = key;
    }
}

guint
mw_tokens_join_cells (GArray *tokens)
{
  guint count = join_marked (tokens);

  turn_entries ((MwToken *) tokens->data);
  return count > 0 ? count : join_bare (tokens);
}
