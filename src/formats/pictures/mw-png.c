/* The format `png`: one pixel a cell. It is read and written a row at a time, so that memory goes to
 * the grid alone. libpng reports errors by longjmp(), so the functions that call it own nothing. */

#include <png.h>

#include "core/mw-error.h"
#include "formats/mw-formats.h"
#include "formats/pictures/mw-picture-formats.h"
#include "io/mw-output.h"
#include "pictures/mw-decoding.h"
#include "solvers/mw-solvers.h"

#define USUAL_RULE MW_RULE_4

#define HALF 128

/* The width and the height follow the signature and the head of the first chunk. */
#define SIZE_OFFSET 16

/* A picture with no longer side cannot be a drawing. */
#define TINY 24

/* A scan or a photograph has more shades. They are counted in one row of so many. */
#define FEW_SHADES 32
#define SAMPLED_ROWS 16

/* What libpng's callbacks report to. */
typedef struct
{
  GError **error;
  MwDiagnostics *diagnostics; /* NULL while writing */
  guint8 has_grey[256];       /* for each shade that some rows were seen to have */
  gboolean has_colour;        /* or a pixel that is half transparent */
} Listener;

static void
fail (png_structp png, png_const_charp message)
{
  GError **error = ((Listener *) png_get_error_ptr (png))->error;

  if (error == NULL || *error == NULL)
    mw_fail (error, MW_ERROR_INVALID, _ ("this PNG is damaged: %s"), message);
  png_longjmp (png, 1);
}

static void
warn (png_structp png, png_const_charp message)
{
  MwDiagnostics *diagnostics = ((Listener *) png_get_error_ptr (png))->diagnostics;

  if (diagnostics != NULL)
    mw_diagnostics_warn (diagnostics, NULL, 0, _ ("this PNG is damaged: %s"), message);
}

static void
read_bytes (png_structp png, png_bytep bytes, size_t count)
{
  if (!mw_source_read (png_get_io_ptr (png), bytes, count))
    png_error (png, _ ("the file ends too soon"));
}

/* libpng would make black of an index that the palette lacks, without a word. So indexes are looked up here:
 * each becomes a grey and an alpha, in place, from the last to the first. */
static void
look_up_palette (png_structp png, png_infop info, guint8 *pixels, int count)
{
  png_colorp palette = NULL;
  png_bytep alphas = NULL;
  int n_colours = 0, n_alphas = 0;

  png_get_PLTE (png, info, &palette, &n_colours);
  png_get_tRNS (png, info, &alphas, &n_alphas, NULL);
  for (gsize i = count; i-- > 0;)
    {
      int index = pixels[i];

      if (index >= n_colours)
        png_error (png, _ ("a pixel has a colour that is not in the palette"));
      ((Listener *) png_get_error_ptr (png))->has_colour |=
          palette[index].red != palette[index].green || palette[index].red != palette[index].blue;
      pixels[2 * i] =
          (6968 * palette[index].red + 23434 * palette[index].green + 2366 * palette[index].blue) >> 15;
      pixels[2 * i + 1] = index < n_alphas ? alphas[index] : G_MAXUINT8;
    }
}

/* Stores the pixels of @pass, or of the whole picture if that is negative. A pixel is grey and alpha. */
static void
read_pass (MwReader *reader, MwDraft *draft, png_structp png, png_infop info, guint8 *pixels, MwPosition size,
           int pass)
{
  Listener *listener = png_get_error_ptr (png);
  int first_column = pass < 0 ? 0 : PNG_PASS_START_COL (pass);
  gboolean is_swapped = reader->options->shade == MW_SHADE_LIGHT;
  int column_step = pass < 0 ? 1 : PNG_PASS_COL_OFFSET (pass);
  guint8 is_open[MW_MAX_SIDE] = { 0 };

  for (int row = pass < 0 ? 0 : PNG_PASS_START_ROW (pass); row < size.row && first_column < size.column;
       row += pass < 0 ? 1 : PNG_PASS_ROW_OFFSET (pass))
    {
      png_read_row (png, pixels, NULL);
      if (png_get_color_type (png, info) == PNG_COLOR_TYPE_PALETTE)
        look_up_palette (png, info, pixels, (size.column - first_column + column_step - 1) / column_step);
      if (!mw_reader_grow (reader, draft, row + 1, size.column))
        png_longjmp (png, 1);

      for (int i = 0; row % SAMPLED_ROWS == 0 && first_column + i * column_step < size.column; i++)
        {
          listener->has_grey[pixels[2 * (gsize) i]] = TRUE;
          listener->has_colour |= pixels[2 * (gsize) i + 1] % G_MAXUINT8 != 0;
        }

      const guint8 *pixel = pixels;
      for (int column = first_column; column < size.column; column += column_step, pixel += 2)
        is_open[column] = ((pixel[0] >= HALF) | (pixel[1] < HALF)) ^ is_swapped;
      mw_grid_open_row (draft->maze.grid, row, is_open);
    }
}

static gboolean
decode (MwReader *reader, MwDraft *draft, png_structp png, png_infop info, guint8 *pixels)
{
  if (setjmp (png_jmpbuf (png)))
    return FALSE;

  png_set_read_fn (png, reader->source, read_bytes);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  /* Only the palette and its transparency matter; a gamma would move the line between dark and light. */
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info (png, info);

  MwPosition size = { (int) png_get_image_height (png, info), (int) png_get_image_width (png, info) };
  if (!mw_reader_check_side (reader, NULL, 0, size.row, TRUE)
      || !mw_reader_check_side (reader, NULL, 0, size.column, FALSE))
    return FALSE;

  if (png_get_color_type (png, info) == PNG_COLOR_TYPE_PALETTE)
    png_set_packing (png);
  else
    {
      png_set_expand (png);
      png_set_strip_16 (png);
      if (png_get_color_type (png, info) & PNG_COLOR_MASK_COLOR)
        png_set_rgb_to_gray (png, PNG_ERROR_ACTION_NONE, PNG_RGB_TO_GRAY_DEFAULT, PNG_RGB_TO_GRAY_DEFAULT);
      png_set_add_alpha (png, G_MAXUINT8, PNG_FILLER_AFTER);
    }
  png_read_update_info (png, info);

  if (png_get_interlace_type (png, info) == PNG_INTERLACE_NONE)
    read_pass (reader, draft, png, info, pixels, size, -1);
  else
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
      read_pass (reader, draft, png, info, pixels, size, pass);
  ((Listener *) png_get_error_ptr (png))->has_colour |= png_get_rgb_to_gray_status (png) != 0;
  return TRUE;
}

/* Finds the box round all walls. Returns whether there are any, with a margin on all four sides. */
static gboolean
find_margin (const MwGrid *grid, MwPosition *first, MwPosition *last)
{
  *first = (MwPosition){ grid->rows, grid->columns };
  *last = (MwPosition){ -1, -1 };
  for (int row = 0; row < grid->rows && first->row > 0 && first->column > 0; row++)
    {
      guint8 is_open[MW_MAX_SIDE];

      mw_grid_read_row (grid, (MwPosition){ row, 0 }, grid->columns, is_open);

      const guint8 *left = memchr (is_open, FALSE, grid->columns),
                   *right = memrchr (is_open, FALSE, grid->columns);
      if (left != NULL && right != NULL)
        {
          *first = (MwPosition){ MIN (first->row, row), MIN (first->column, (int) (left - is_open)) };
          *last = (MwPosition){ row, MAX (last->column, (int) (right - is_open)) };
        }
    }
  return last->row >= 0 && first->row > 0 && first->column > 0 && last->row < grid->rows - 1
         && last->column < grid->columns - 1;
}

static void
crop_margin (MwReader *reader, MwDraft *draft)
{
  g_autoptr (GError) error = NULL;
  MwPosition first;
  MwPosition last;

  if (!find_margin (draft->maze.grid, &first, &last))
    return;

  MwGrid *cropped = mw_grid_extract (draft->maze.grid, first, last.row - first.row + 1,
                                     last.column - first.column + 1, &error);
  if (cropped == NULL)
    {
      mw_diagnostics_abort (reader->diagnostics, error);
      return;
    }
  mw_grid_unref (draft->maze.grid);
  draft->maze.grid = cropped;
  mw_diagnostics_warn (reader->diagnostics, NULL, 0,
                       _ ("the open margin was cropped; the maze begins at pixel row %d, column %d"),
                       first.row, first.column);
}

/* A drawing may have hairlines for walls, but not for corridors too. */
static gboolean
has_single_pixels (const MwGrid *grid)
{
  return MAX (grid->rows, grid->columns) <= TINY
         || MIN (mw_grid_measure_singles (grid, TRUE), mw_grid_measure_singles (grid, FALSE)) > 0.1;
}

static gboolean
read_rows (MwReader *reader, MwDraft *draft, int *shades, gboolean *has_colour)
{
  g_autoptr (GError) error = NULL;
  Listener listener = { &error, reader->diagnostics };
  /* Room for a row as it is before colour is turned to grey. */
  g_autofree guint8 *pixels = g_malloc ((gsize) MW_MAX_SIDE * 8);
  png_structp png = png_create_read_struct (PNG_LIBPNG_VER_STRING, &listener, fail, warn);
  png_infop info = png_create_info_struct (png);
  gboolean decoded = info != NULL ? decode (reader, draft, png, info, pixels) : mw_fail_no_memory (&error);

  png_destroy_read_struct (&png, &info, NULL);
  for (int i = 0; i < 256; i++)
    *shades += listener.has_grey[i];
  *has_colour = listener.has_colour;
  if (error != NULL)
    mw_diagnostics_abort (reader->diagnostics, error);
  return decoded;
}

/* Whatever this format wrote is read as it was written, even if it looks like a drawing. */
static gboolean
is_own (const MwReader *reader, const MwMaze *maze, GBytes *bytes)
{
  return mw_format_writes (reader->file->format, maze, 1, bytes, mw_source_get_progress (reader->source));
}

static gboolean
is_too_large_to_decode (MwSource *source)
{
  gsize size;
  const guint8 *bytes = mw_source_peek (source, &size);

  return size < SIZE_OFFSET + 8
         || (guint64) png_get_uint_32 (bytes + SIZE_OFFSET) * png_get_uint_32 (bytes + SIZE_OFFSET + 4)
                > MW_MAX_PIXELS;
}

/* Whether dark walls run round the maze, with no more than its two openings. */
static gboolean
is_walled (const MwGrid *grid)
{
  int open;

  mw_grid_count_edge (grid, &open);
  return open <= 2;
}

/* Whether its colours, weighed as those of any picture are, give no more than dark and light have given. */
static gboolean
is_just_dark_and_light (const MwReader *reader, const MwGrid *grid, GBytes *bytes)
{
  g_autoptr (MwDiagnostics) diagnostics = mw_diagnostics_new ();
  g_autoptr (MwMazeFile) file = mw_maze_file_new (NULL);
  g_autoptr (GPtrArray) proposals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  MwReadOptions options = mw_read_options_keep_characters (reader->options);

  mw_reader_read_picture (&(MwReader){ reader->source, &options, diagnostics, file, .proposals = proposals },
                          bytes);
  if (file->mazes->len == 0)
    return !diagnostics->account.is_question && !mw_read_options_name_colours (&options);
  return (file->format != &mw_format_lattice || mw_grid_equal (mw_maze_file_get (file, 0)->grid, grid))
         && mw_maze_file_get_origins (file, 0)->start != MW_ORIGIN_MARK
         && mw_maze_file_get_origins (file, 0)->goal != MW_ORIGIN_MARK;
}

/* Whether a PNG that has been read one pixel a cell is to be read as any other picture instead. */
static gboolean
needs_more (const MwReader *reader, const MwGrid *grid, GBytes *bytes, gboolean has_colour)
{
  MwPosition first, last;
  g_autoptr (MwGrid) cropped =
      find_margin (grid, &first, &last)
          ? mw_grid_extract (grid, first, last.row - first.row + 1, last.column - first.column + 1, NULL)
          : mw_grid_ref ((MwGrid *) grid);

  if (reader->options->has_corners || mw_png_get_orientation (bytes) > 1)
    return TRUE;
  if (cropped == NULL
      || (is_walled (cropped) && !has_colour && !mw_read_options_name_colours (reader->options)))
    return FALSE;
  return !is_just_dark_and_light (reader, cropped, bytes);
}

static void
read_file (MwReader *reader)
{
  g_auto (MwDraft) draft = { 0 };
  gboolean is_forced = reader->options->format != NULL;
  /* If it turns out to be a drawing, it must be read again, and standard input cannot be. */
  g_autoptr (GBytes) bytes =
      !is_forced && !is_too_large_to_decode (reader->source) ? mw_source_take_bytes (reader->source) : NULL;
  g_autoptr (MwSource) copy =
      bytes != NULL
          ? mw_source_new_for_bytes (bytes, reader->diagnostics, mw_source_get_progress (reader->source))
          : NULL;
  MwReader streamer = *reader;
  int shades = 0;
  gboolean has_colour = FALSE;

  streamer.source = copy != NULL ? copy : reader->source;
  if (reader->diagnostics->closed || !read_rows (&streamer, &draft, &shades, &has_colour))
    return;

  gboolean has_stated_size = bytes != NULL
                             && memmem (g_bytes_get_data (bytes, NULL), MIN (g_bytes_get_size (bytes), 128),
                                        MW_CELL_SIZE_KEY, strlen (MW_CELL_SIZE_KEY))
                                    != NULL;
  gboolean is_drawing =
      !is_forced && (has_stated_size || shades > FEW_SHADES || !has_single_pixels (draft.maze.grid));
  if (bytes != NULL && (is_drawing || needs_more (reader, draft.maze.grid, bytes, has_colour))
      && !is_own (reader, &draft.maze, bytes))
    {
      mw_draft_clear (&draft);
      mw_reader_read_picture (reader, bytes);
      return;
    }
  if (is_drawing && bytes == NULL)
    mw_diagnostics_warn (reader->diagnostics, NULL, 0,
                         _ ("this picture is past the limit of 50 million pixels for a drawing, so each "
                            "pixel was read as a cell"));
  reader->file->has_light_walls = reader->options->shade == MW_SHADE_LIGHT;
  crop_margin (reader, &draft);
  mw_reader_finish (reader, &draft, USUAL_RULE, mw_ends_infer);
}

static gboolean
detect (MwReader *reader)
{
  return mw_source_has_prefix (reader->source, "\x89PNG");
}

static const char *
find_loss (const MwMaze *maze)
{
  MwPosition first;
  MwPosition last;

  if (find_margin (maze->grid, &first, &last))
    return _ ("the open margin would be lost: this format is read without it");
  if (!mw_ends_are_inferred (maze, mw_ends_infer))
    return _ ("the start and the goals would be lost: this format goes corner to corner, or between the "
              "two openings in the edge");
  return NULL;
}

/* The stream remembers a failure. */
static void
write_bytes (png_structp png, png_bytep bytes, size_t count)
{
  fwrite (bytes, 1, count, png_get_io_ptr (png));
}

static gboolean
encode (png_structp png, png_infop info, FILE *stream, const MwGrid *grid, const MwProgress *progress,
        GError **error)
{
  guint8 is_open[MW_MAX_SIDE];

  if (setjmp (png_jmpbuf (png)))
    return FALSE;

  png_set_write_fn (png, stream, write_bytes, NULL);
  png_set_IHDR (png, info, grid->columns, grid->rows, 1, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_write_info (png, info);
  png_set_packing (png);
  for (int row = 0; row < grid->rows; row++)
    {
      mw_grid_read_row (grid, (MwPosition){ row, 0 }, grid->columns, is_open);
      png_write_row (png, is_open);
      if (!mw_output_continue (stream, progress, (double) row / grid->rows, error))
        return FALSE;
    }
  png_write_end (png, info);
  return TRUE;
}

static gboolean
write_maze (FILE *stream, const MwMaze *maze, const MwProgress *progress, GError **error)
{
  Listener listener = { error };
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, &listener, fail, warn);
  png_infop info = png_create_info_struct (png);
  gboolean written =
      info != NULL ? encode (png, info, stream, maze->grid, progress, error) : mw_fail_no_memory (error);

  png_destroy_write_struct (&png, &info);
  return written;
}

const MwFormat mw_format_png = {
  .id = "png",
  .title = N_ ("one pixel a cell"),
  .guide =
      N_ ("A picture with one pixel a cell, where dark is wall. The ends are the two openings in its edge."),
  .extension = "png",
  .rule = USUAL_RULE,
  .solver = &mw_solver_bfs,
  .style = &mw_style_spaced,
  .wall_title = N_ ("dark pixels"),
  .is_binary = TRUE,
  .recognition = MW_BY_BYTES,
  .detect = detect,
  .read = read_file,
  .find_loss = find_loss,
  .write = write_maze,
};
