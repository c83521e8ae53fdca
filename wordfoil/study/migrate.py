from pathlib import Path

from sqlalchemy import Engine

from wordfoil.study.tables import Base


def upgrade(engine: Engine, folder: Path) -> None:
    Base.metadata.create_all(engine)
