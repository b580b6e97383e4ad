import { terms } from '../../language/phrases';
import { termSignals } from './signal';

const SCHEMA = terms(`
  migration, schema, ddl, alter|drop|create table, foreign|primary|partition|composite key,
  unique|composite|partial|covering|gin index, unique|check|null constraint, not null, nullable, backfill,
  bigint, varchar, jsonb, alembic, flyway, liquibase, denormalize, shard, reshard, repartition, keyspace,
  data model, model relationship, on disk, storage|save|disk format|layout, save file format|layout,
  column type, update|change|modify|alter database|db,
  database|db change|table|column|index|version|update|upgrade|structure|field, join|junction table,
  cascade, soft delete, db version|schema|migration|patch, room entity|database, sqlite layout|schema,
  record|log|wal|segment|index format|layout, eeprom, flash layout|partition, sqlalchemy, orm,
  database connection|pool, unique key, stored procedure, materialized view, row level security, enum type,
  data migration, on delete cascade|restrict, auto increment, carry over|across`);

const INDEXING = terms('an|add|missing|drop|remove|create|new index on, add|missing db|database index');

const DATABASE = terms(`
  database, db, postgres, postgresql, mysql, mariadb, sqlite, mongo, mongodb, dynamodb, dynamo, cassandra,
  spanner, rds, aurora, oracle, cockroachdb, clickhouse, bigquery, snowflake, redshift, firestore, etcd,
  datastore, data store|lake, replica, sql server, indexeddb, core data, data warehouse, neo4j, couchdb,
  rocksdb, leveldb, realm, mssql, influxdb, timescale`);

const STRUCTURE = terms(`
  table, column, index, constraint, partition, enum, collection, pk, fk, uuid, relation`);

const RESHAPE = terms(`
  add, drop, rename, split, merge, collapse, widen, shrink, alter, convert, normalize, remove, create, new,
  move, migrate, change, consolidate, fold, switch, replace, get rid of, upgrade, swap, promote, bigger,
  take, store, make, put, introduce, combine, retire`);

const DURABILITY = terms(`
  backup, restore, rollback, roll back, transaction, retention, fsync, wal, write ahead, replication,
  failover, point in time, atomic, atomically, isolation level, force destroy, deletion protection,
  lifecycle rule|policy, terraform state|destroy`);

const STORED = terms(`
  row, record, data, dataset, table, column, bucket, volume, disk, snapshot, backup, archive, upload, blob,
  partition, history, account, profile, original, database, db, topic, ledger, tenant, customer, patient,
  inventory, recording, attachment, document, cluster, storage, s3, event, save, save file|game,
  everything, anything, older than, duplicate, dupe, order, message, photo, entry, note, file, user,
  contact, project, workspace, log, repo, registry, store, key, item, chart, reading`);

const DESTROY = terms(`
  delete, deletion, drop, wipe, purge, erase, erasure, truncate, destroy, prune, discard, overwrite,
  clear out, throw away, get rid of, nuke, tear down, decommission, garbage collect, anonymize, reset,
  recreate, dedupe, deduplicate, expire, clobber, reformat the disk`);

const IRREVERSIBLE = terms(`
  hard delete, permanently, irreversible, irreversibly, for good, unrecoverable, data loss,
  lose|lost|losing data|work|their|everything|progress|write|record|all, corrupt, corruption, wipe, purge,
  erase, zero byte, really delete, right to be forgotten, no getting, silently overwrite|drop|discard|lose,
  rm rf, have|has|already lost, lose|lost weeks|days|hours|months|some|edits|changes|notes|files|saves,
  cant be undone|recovered, vanish, destructive`);

const LIVE = terms(`
  prod, production, live, existing, stored, historical, in place, all row|record|customer|user|account,
  every row|record|customer|user|account, million, deployed unit|device, existing install|save|data,
  everyone existing, in the field`);

const REWRITE_DATA = terms(`
  recompute, recalculate, rewrite, convert, migrate, merge, reprocess, rerun, renumber, reassign,
  bulk|mass update, move, repoint, reindex, replace, fill, populate`);

export const DATA_SIGNALS = [
  ...termSignals('STRICT', 'schema', [
    ['schema', 3, 'Changes a schema or migration', SCHEMA],
    ['indexing', 5, 'Adds or drops a database index', INDEXING],
    ['database', 1, 'Concerns a database', DATABASE],
    ['database_change', 1, 'Changes or moves a database', DATABASE, RESHAPE],
    ['structure_change', 1.5, 'Changes tables, columns or indexes', STRUCTURE, RESHAPE],
    ['durability', 1.5, 'Concerns how data is kept safe', DURABILITY],
    ['live_data', 1, 'Concerns data that is already stored', STORED, LIVE],
    ['data_rewrite', 1, 'Rewrites stored data', STORED, REWRITE_DATA],
  ]),
  ...termSignals('STRICT', 'destructive', [
    ['data_deletion', 2, 'Deletes or overwrites stored data', STORED, DESTROY],
    ['irreversible', 2, 'Risks a loss that cannot be undone', IRREVERSIBLE],
  ]),
];
