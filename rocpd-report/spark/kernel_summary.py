"""Prints the kernel summary of a job as JSON, as `rocpd-rs summary` gives it.

Usage: spark-submit kernel_summary.py [--in-place] FOLDER
"""

import argparse
import json

from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as sql


def totals(dispatches: DataFrame) -> DataFrame:
    """The durations by kernel name, largest total first."""
    duration = sql.col("duration_ns")
    return (
        dispatches.where(duration >= 0)
        .groupBy("name")
        .agg(
            sql.count(duration).alias("calls"),
            # A large job's sum can pass 64 bits.
            sql.sum(duration.cast("decimal(38, 0)")).alias("total_ns"),
            sql.min(duration).alias("min_ns"),
            sql.max(duration).alias("max_ns"),
            sql.coalesce(sql.stddev_samp(duration), sql.lit(0.0)).alias("stddev_ns"),
        )
        .orderBy(sql.desc("total_ns"), "name")
    )


def read(spark: SparkSession, folder: str, in_place: bool, name: str, *columns: str) -> DataFrame:
    if not in_place:
        return spark.read.parquet(f"{folder}/{name}").select(*columns)
    # An export needs no such package.
    import rocpd_rs

    table: DataFrame = rocpd_rs.spark.read(spark, folder, name, columns)
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="the output of rocpd-rs export --format parquet")
    parser.add_argument("--in-place", action="store_true", help="the folder has the profiles")
    options = parser.parse_args()
    spark = SparkSession.builder.appName("rocpd kernel summary").getOrCreate()
    source = spark, options.folder, options.in_place
    rows = totals(read(*source, "kernel_dispatches", "name", "duration_ns")).collect()
    dropped = read(*source, "partitions", "dropped_records").agg(sql.sum("dropped_records"))
    whole = max(1, sum(int(row.total_ns) for row in rows))
    kernels = [
        row.asDict()
        | {
            "total_ns": int(row.total_ns),
            "mean_ns": int(row.total_ns) / row.calls,
            "percent": 100 * int(row.total_ns) / whole,
        }
        for row in rows
    ]
    print(json.dumps({"kernels": kernels, "dropped_records": dropped.collect()[0][0]}))
    spark.stop()


if __name__ == "__main__":
    main()
