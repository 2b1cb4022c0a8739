#include "app/panels/mw-start-page.h"

#include "app/panels/mw-sample.h"

static const struct
{
  const char *name;
  const char *title;
} samples[] = {
  { MW_LESSON, N_ ("The lesson") },        { "maze12.txt", N_ ("Follow the wall") },
  { "marsh.txt", N_ ("Round the marsh") }, { "micromouse.txt", N_ ("Micromouse") },
  { "round.json", N_ ("Rings") },          { "hexagons.json", N_ ("Hexagons") },
  { "indata2", N_ ("Eight directions") },  { "island.txt", N_ ("Goal on an island") },
  { "rooms.map", N_ ("Game map") },        { "pixels.png", N_ ("From a picture") },
  { "maze5.txt", N_ ("The smallest") },    { "maze5x7.txt", N_ ("A little wider") },
};

struct _MwStartPage
{
  AdwBin parent_instance;

  GtkFlowBox *gallery;
};

G_DEFINE_FINAL_TYPE (MwStartPage, mw_start_page, ADW_TYPE_BIN)

static void
mw_start_page_init (MwStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    gtk_flow_box_append (self->gallery, mw_sample_new (samples[i].name, _ (samples[i].title)));
}

static void
mw_start_page_class_init (MwStartPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class, MW_RESOURCES "/ui/mw-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MwStartPage, gallery);
}
