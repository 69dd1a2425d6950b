"""Hotels by dated snapshot."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# Spelled out, not imported: a migration must build the same tables whatever the code becomes.
_TEXTS = "country_code destiny_code destiny worst_ap_bkg_35d worst_ap_compset root_cause"
_COUNTS = """searchers detailers bk_cy bk_ly rn_cy rn_ly bk_35d rn_35d rn_90d_cy rn_90d_ly perf_rn_90d_cy
    quality_adjustment_level reviews_count"""
_FIGURES = """cvr_search_success cvr_detail_success cvr_total gb_cy gb_ly gb_yoy_pct bk_yoy_pct rn_yoy_pct
    gb_35d hotel_growth_pct dest_growth_pct rn_90d_vs_ly perf_compset_rn_90d_cy total_lose_logueado_pct_35d
    profundidad_total_bkg_35d profundidad_worst_ap_bkg_35d profundidad_worst_ap_compset
    profundidad_total_compset delta_precio_compset_pct target_asp compset_asp_avg avg_genius_discount_pct
    descuento_opaco_pct descuento_package_pct descuento_advanced_purchase_pct appearances_pct
    lose_rate_on_compete_pct adjustment_pct_avg content_score rate_score star_rating cancel_rate_pct"""
_FLAGS = """flag_rn_below_compset flag_precio_bkg flag_precio_compset flag_opaco flag_package
    flag_genius_mayor_opaco"""


def upgrade() -> None:
    op.create_table(
        "snapshots",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("as_of", sa.Date),
        sa.Column("columns", sa.JSON, nullable=False),
        sa.UniqueConstraint("as_of", name="uq_snapshots_as_of"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "hotels",
        sa.Column("snapshot_id", sa.Integer, sa.ForeignKey("snapshots.id"), primary_key=True),
        sa.Column("hotel_id", sa.Text, primary_key=True),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sa.Column("kept_as_of", sa.Date),
        sa.Column("kept_columns", sa.JSON),
        sa.Column("hotel_name", sa.Text, nullable=False),
        *(sa.Column(name, sa.Text) for name in _TEXTS.split()),
        *(sa.Column(name, sa.BigInteger) for name in _COUNTS.split()),
        *(sa.Column(name, sa.Double) for name in _FIGURES.split()),
        *(sa.Column(name, sa.Boolean) for name in _FLAGS.split()),
    )
    op.create_index("ix_hotels_destination", "hotels", ["snapshot_id", "destiny_code"])
