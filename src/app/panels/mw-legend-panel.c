#include "app/panels/mw-legend-panel.h"

#include "model/mw-narration.h"
#include "model/mw-player.h"
#include "model/mw-view.h"
#include "render/mw-colouring.h"
#include "render/mw-icons.h"
#include "render/mw-notes.h"

#define SWATCH 20

/* What a legend has besides the marks. */
enum
{
  WALL = MW_N_MARKS,
  START,
  GOAL,
  CURRENT,
  FORMER,
  COSTLY,
  REACH,
  LOOP,
  FAULT,
  DIVERGENCE,
  UNSEEN,
  DETOUR,
  NEIGHBOUR,
  OWN_ROUTE,
  BEST_ROUTE,
  N_KEYS
};

struct _MwLegendPanel
{
  GtkGrid parent_instance;
  MwPlayer *player;
  MwView *view;
  guint keys; /* a bit for each that is shown */
};

G_DEFINE_FINAL_TYPE (MwLegendPanel, mw_legend_panel, GTK_TYPE_GRID)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const MwPalette *palette = mw_style_get_palette ();
  MwSquare square = { SWATCH / 2.0, SWATCH / 2.0, SWATCH };
  guint key = GPOINTER_TO_UINT (data);
  MwMark mark = key < MW_N_MARKS ? key : key == DETOUR ? MW_MARK_VISITED : MW_MARK_NONE;

  mw_colour_use (cr, key == WALL     ? palette->wall
                     : key == UNSEEN ? mw_colour_mix (palette->wall, palette->fills[mark], MW_UNSEEN_FADING)
                     : key == REACH || key == LOOP ? palette->shade
                                                   : palette->fills[mark]);
  cairo_paint (cr);
  for (int band = 0; key == COSTLY && band < 4; band++)
    {
      mw_colour_use (cr, mw_level_get_colour (palette, MW_TOP_LEVEL * (band + 1) / 4));
      cairo_rectangle (cr, band * SWATCH / 4.0, 0, SWATCH, SWATCH);
      cairo_fill (cr);
    }
  mw_colour_use (cr, palette->inks[mark]);
  if (key == FORMER)
    mw_icon_paint_former (cr, palette, (MwSquare){ square.x, square.y, 1.5 * SWATCH }, MW_RIGHT_ANGLE);
  else if (key == START)
    mw_icon_paint_start (cr, palette, square);
  else if (key == GOAL)
    mw_icon_paint_goal (cr, palette, square, FALSE);
  else if (key == CURRENT)
    mw_icon_paint_current (cr, palette, square, MW_RIGHT_ANGLE);
  else if (key == NEIGHBOUR)
    mw_icon_paint_outline (cr, palette, square, SWATCH - 2, SWATCH - 2);
  else if (key == FAULT)
    mw_icon_paint_fault (cr, palette, square);
  else if (key == DIVERGENCE)
    mw_icon_paint_divergence (cr, palette, (MwSquare){ square.x, square.y, 0.6 * SWATCH });
  else if (key == MW_MARK_PATH || key == DETOUR || key == OWN_ROUTE || key == BEST_ROUTE)
    {
      cairo_move_to (cr, 0, square.y);
      cairo_line_to (cr, SWATCH, square.y);
      if (key == DETOUR)
        mw_icon_stroke_detour (cr, palette, 1.25 * SWATCH, FALSE);
      else if (key != MW_MARK_PATH)
        mw_icon_stroke_route (cr, palette, key == OWN_ROUTE ? MW_ROUTE_OWN : MW_ROUTE_BEST_POSSIBLE, SWATCH,
                              FALSE);
      else
        mw_icon_stroke_path (cr, SWATCH, SWATCH);
    }
  else
    mw_icon_draw_mark (cr, mark, square);
}

static GtkWidget *
make_key (guint key)
{
  static const char *const names[N_KEYS] = { [WALL] = N_ ("Wall"),
                                             [START] = N_ ("Start"),
                                             [GOAL] = N_ ("Goal"),
                                             [CURRENT] = N_ ("Current"),
                                             [REACH] = N_ ("Reachable"),
                                             [LOOP] = N_ ("Loop walked"),
                                             [FAULT] = N_ ("Fault"),
                                             [FORMER] = N_ ("Before the move"),
                                             [COSTLY] = N_ ("Costly ground"),
                                             [DIVERGENCE] = N_ ("Where they part"),
                                             [UNSEEN] = N_ ("Unseen wall"),
                                             [NEIGHBOUR] = N_ ("Looked at"),
                                             [OWN_ROUTE] = N_ ("Its run"),
                                             [BEST_ROUTE] = N_ ("Best possible"),
                                             [DETOUR] = N_ ("Detour, cut") };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *swatch =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH, "content-height", SWATCH, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *label = mw_paragraph_new (key < MW_N_MARKS ? mw_mark_get_name (key) : _ (names[key]), NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, GUINT_TO_POINTER (key), NULL);
  mw_widget_follow_style (swatch);
  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), swatch);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static guint
find_keys (MwView *view, MwPlayer *player)
{
  guint keys = 1 << WALL | 1 << START | 1 << GOAL | 1 << CURRENT
               | mw_grid_has_costs (mw_player_get_maze (player)->grid) << COSTLY
               | mw_player_goes_by_line (player) << NEIGHBOUR;

  for (guint lane = 0; lane < mw_player_count_lanes (player); lane++)
    {
      const MwAlgorithm *algorithm = mw_player_get_lane (player, lane)->options.algorithm;
      MwScene scene = mw_view_get_scene (view, lane, NULL);

      keys |=
          (algorithm->traits & MW_TRAIT_CUTS_DETOURS ? algorithm->marks ^ (1 << MW_MARK_VISITED | 1 << DETOUR)
                                                     : algorithm->marks)
          | (scene.fault != MW_NO_CELL) << FAULT | (scene.divergence != MW_NO_CELL) << DIVERGENCE
          | (algorithm->get_note != NULL) << UNSEEN;
      if (algorithm->get_route != NULL)
        keys |= 1 << OWN_ROUTE | 1 << BEST_ROUTE;
      if (scene.run != NULL && scene.run->facing != MW_N_DIRECTIONS)
        keys |= 1 << FORMER;
      if (scene.shade != NULL && scene.shade->tally.visited > 0)
        keys |= 1 << (scene.shade == scene.run ? LOOP : REACH);
    }
  return keys;
}

static void
on_stepped (MwLegendPanel *self)
{
  static const guint order[] = { START,
                                 GOAL,
                                 CURRENT,
                                 NEIGHBOUR,
                                 FORMER,
                                 MW_MARK_PATH,
                                 OWN_ROUTE,
                                 BEST_ROUTE,
                                 MW_MARK_VISITED,
                                 MW_MARK_FRONTIER,
                                 MW_MARK_FAR_VISITED,
                                 MW_MARK_FAR_FRONTIER,
                                 DETOUR,
                                 MW_MARK_DEAD_END,
                                 MW_MARK_FILLED,
                                 WALL,
                                 UNSEEN,
                                 COSTLY,
                                 REACH,
                                 LOOP,
                                 FAULT,
                                 DIVERGENCE };
  guint keys = find_keys (self->view, self->player);
  int count = 0;

  if (keys == self->keys)
    return;
  self->keys = keys;
  mw_widget_empty (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    if (keys >> order[i] & 1)
      {
        gtk_grid_attach (GTK_GRID (self), make_key (order[i]), count % 2, count / 2, 1, 1);
        count++;
      }
}

static void
mw_legend_panel_init (MwLegendPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_legend_panel_class_init (MwLegendPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwLegendPanel, player, "player", MW_TYPE_PLAYER);
  mw_class_add_property (class, MwLegendPanel, view, "view", MW_TYPE_VIEW);
  mw_class_listen (class, "player", "stepped", on_stepped);
  mw_class_listen (class, "view", "changed", on_stepped);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-legend-panel.ui");
}
