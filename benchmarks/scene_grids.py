"""Model-labelled cells of the sample images, from each one's corner. No scene model has learned from these images.

A letter stands for the classes that are right for a cell, and a dot for a cell that has no clear class.
"""

from __future__ import annotations

AERIAL = {
    "B": ("buildings",),
    "F": ("forest",),
    "G": ("grass",),
    "H": ("freeway", "intersection"),
    "O": ("golf course", "grass"),
    "P": ("parking lot",),
    "R": ("sparse residential", "medium residential", "dense residential"),
    "W": ("open water", "river"),
    "X": ("bare ground", "chaparral"),
    "b": ("buildings", "parking lot"),
    "f": ("forest", "grass"),
    "g": ("grass", "bare ground"),
    "p": ("parking lot", "bare ground"),  # unpaved and empty
    "r": ("sparse residential", "medium residential", "forest"),
}
SATELLITE = {
    "A": ("annual crop", "permanent crop"),
    "D": ("residential",),
    "F": ("forest",),
    "G": ("herbaceous vegetation", "pasture"),
    "M": ("wetland", "herbaceous vegetation"),
    "W": ("sea or lake", "river"),
    "a": ("annual crop", "pasture", "herbaceous vegetation"),
    "d": ("residential", "industrial"),
    "f": ("forest", "sea or lake", "river"),
    "h": ("residential", "highway"),
    "m": ("wetland", "sea or lake", "river"),
    "r": ("annual crop", "river"),
    "w": ("annual crop", "pasture", "wetland", "sea or lake"),
}

# By path in the collection, or else among the samples.
GRIDS = {
    "scene/ortho/eugene_autzen_1ft.tif": """
        bfff.b.BB.fF .fB...bBBBgg fGfGbGGPP.gg HHHHHHHH.... .GGGBB...Ppp ..GBB....pp. .P.BB....pp. Fgg.....Ppp.
        fg......Ppp. ffffgg.ppppp ggGGGffFF.Xg .GGGGfFFffgf BGfGGFFFFFFF FFFFFFFffFF. WWWW.FFffgFW WWWWWWWW.FF.
        GGG..WWWWFFg""",
    "scene/ortho/boston_suburb_1m.tif": """
        fFFFFF.F..FOO.F OFFFFrr.r..OObF OfFFFRRR...FFFF FRRRRRRRR.FFFrF RRRRRRRF...rFrF RRRRRRRr.....FF
        RRRRRRRRF...WFF RRRRRrRFFFFFFFF RRRRRrFFFFFFFbb RR.RRrFFFFFFFbb HHHH..FFFFFF.RR""",
    "scene/ortho/naip_eureka_2020_16.tif": "rF rF",
    "scene/ortho/naip_long_beach_2020_31.tif": "RR RR",
    "scene/ortho/naip_palm_springs_2020_75.tif": "X. WO",
    "scene/ortho/naip_riverside_2020_71.tif": "PP bb",
    "scene/ortho/north_dakota_lakes_5m_rgbn.tif": "waawaaa aaaaaww Wawwwww waaWwww awwaaWa",
    "sentinel2.tif": "FFFF aa.F aaa. a.a.",
    "water/test/India_900498_image.tif": "WWWmMWW WmMWWWW MmWWWWm WWWmWWm WWm.mWW mMMMMmW MMmmmmA Mmm.AAA",
    "water/test/Shanghai_image.tif": """
        DDDd.WdDd DDDWWdDDd dd.WdDDDD WWdDDDDDD DDDDDDhDd DDDDDdh.d DDDhhDDhD DdddDDD..""",
    "water/products/aquileia_sentinel2": """
        A.DAAAAArrAAA rAAAAAArrrrAA rAAAAArAAAArA rAAAAAArrrArr AAAAAAAArrrrA ..AAAA.AAArrA WW.AAA.AAAArr
        WmWmWWWmAAAAr WWWWWWWWm.mmm WWmmWWWWmmmmm""",
    "water/products/landsat5_with_mtl": """
        .FFFFFFFF.GGG .FFFFFFFF..GG fFfFFFFFF..GG fffffffFFFF.. fFFffWffFFFf. FFFFFffWffffF FFFFFffWWffWW
        FFFffffffWfff FFFFFFFffffWW FFFFFFffffWWf FFFFFFFfWWfFf FFFFFfffffFFF FFF.fF.FFFFFF ...W...FFFFFF""",
}
