#include "app/panels/mw-pseudocode.h"

#include "model/mw-player.h"

struct _MwPseudocode
{
  GtkBox parent_instance;

  MwPlayer *player;
  const MwCodeLine *code; /* there is a child for each line */
};

G_DEFINE_FINAL_TYPE (MwPseudocode, mw_pseudocode, GTK_TYPE_BOX)

static void
on_loaded (MwPseudocode *self, MwPlayer *player)
{
  const MwCodeLine *code = mw_player_get_lane (player, 0)->options.algorithm->code;

  if (code == self->code)
    return;
  self->code = code;
  mw_widget_empty (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self), code->text != NULL);
  for (; code->text != NULL; code++)
    {
      /* The style sheet indents, so that the indent grows with the type. */
      g_autofree char *depth = g_strdup_printf ("depth-%zu", code->depth);

      mw_box_add (self, mw_paragraph_new (_ (code->text), depth));
    }
}

static void
on_stepped (MwPseudocode *self, MwPlayer *player)
{
  const MwRun *run = mw_player_get_run (player, 0);
  int lit = run != NULL ? mw_run_get_lit_line (run) : -1;
  int index = 0;

  for (GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (self)); line != NULL;
       line = gtk_widget_get_next_sibling (line), index++)
    {
      gboolean is_lit = index == lit;

      if (is_lit == gtk_widget_has_css_class (line, "lit"))
        continue;
      mw_widget_set_class (line, "lit", is_lit);
      gtk_accessible_update_property (GTK_ACCESSIBLE (line), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      is_lit ? _ ("This step") : "", -1);
    }
}

static void
mw_pseudocode_init (MwPseudocode *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
mw_pseudocode_class_init (MwPseudocodeClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  mw_class_add_property (class, MwPseudocode, player, "player", MW_TYPE_PLAYER);
  mw_class_listen (class, "player", "loaded", on_loaded);
  mw_class_listen (class, "player", "stepped", on_stepped);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-pseudocode.ui");
}
