import { wordSet } from '../../language/phrases';

/** Verbs with which a request addresses the builder: "Add dark mode" is not something that a user does. */
export const BUILDING_VERBS =
  wordSet(`add implement build create develop introduce support provide offer make enable
  allow improve enhance extend integrate set design redesign rework revamp ship expose establish ensure optimize
  optimise increase reduce decrease speed simplify handle fix refactor upgrade put give
  raise lower translate localize localise migrate automate bump document`);

/** Verbs that only look. */
export const READING_VERBS =
  wordSet(`view see read browse search find filter sort list show display know understand
  look check preview compare explore monitor track discover learn inspect visualize visualise identify locate
  query watch review navigate scroll download export print tell determine`);

const CHANGING_VERBS = wordSet(`accept activate add adjust apply approve archive assign associate attach ban
  block book buy cancel change charge claim clear close complete configure confirm create customize customise
  deactivate decline delete deposit disable edit enable enrol enroll erase flag follow grant import invite join
  link lock manage mark merge modify move order pay pin post publish purchase rate record refund register reject
  remove rename renew reopen reorder replace reschedule reserve reset restore revoke save schedule set store
  submit subscribe suspend tag toggle transfer unlock unpublish unsubscribe update upload vote withdraw`);

export const VERBS: ReadonlySet<string> = new Set([
  ...BUILDING_VERBS,
  ...READING_VERBS,
  ...CHANGING_VERBS,
  ...wordSet(`abort access acknowledge adapt administer adopt advertise aggregate alert align allocate amend analyse
  analyze annotate announce anonymise anonymize answer appear append arrange ask assess attend audit authenticate
  authorise authorize automate avoid award back backfill be benchmark bill bookmark borrow break bring broadcast
  bump bundle cache calculate call cap capture categorise categorize centralise centralize chat choose cite
  classify clean click clone collaborate collapse collect colour combine come comment communicate compile compose
  compress compute conduct connect consolidate consult consume contact contain continue contribute control convert
  copy correct count crop curate debug decide declare decouple decrypt deduplicate define delay delegate deliver
  demonstrate deny deploy deprecate describe detect discard disconnect discuss dismiss dispatch dispute distribute
  do document donate downgrade draft drag draw drop duplicate earn eliminate email embed encrypt end enforce enter
  escalate estimate evaluate examine exchange exclude execute expand experiment expire explain extract favourite
  favorite fetch figure fill finish flush force forecast format forward freeze gather generate get go group guide
  harden have help hide highlight hire hold host ignore include index indicate inform ingest initiate input insert
  install investigate invoice issue jump keep label launch lay leave lend let like limit load localise localize log
  login logout lower maintain map mask match measure mention message migrate minimise minimize mirror moderate
  modernise modernize mute name nominate normalise normalize notify obtain onboard open opt organise organize
  override overwrite paginate parse participate pass paste pause perform permit persist personalise personalize
  pick place plan play plot poll populate port predict prefill prepare present preserve prevent prioritise
  prioritize process produce profile promote prompt propose protect prototype prune pull purge push queue quote
  raise rank reach react rearrange reassign rebuild recalculate receive recommend reconcile recover redact redeem
  redirect redo refer refine refresh refuse regenerate release reload remember remind render rent reorganise
  reorganize repair repeat reply report reproduce request require research resend resize resolve respond restart
  restrict restructure resume retain retire retrieve retry return reuse reveal revert revise rewrite roll rotate
  round route run sanitise sanitize scale scan score secure select sell send separate serve settle share shorten
  sign simulate skip snooze specify split stamp standardise standardize star start stay stop stream strip suggest
  summarise summarize supply surface swap switch sync synchronise synchronize take tap test throttle tidy tip total
  train transform translate treat trigger trim truncate try tune turn tweak type unblock undo unify uninstall
  unlink use validate verify version visit wait warn wipe wire work wrap write zoom
  adjust appeal assemble bid calibrate certify compete dial dispense drill drive eat enlarge give grade harvest
  indent inquire interact interview survey lease listen loan meet negotiate nudge offboard pack pair prescribe prove provision
  recall recruit redeploy refill replicate resubmit rerun sponsor stack take talk teach trace trade transcribe
  travel triage unassign unfollow unmute unpin void waive weigh win`),
]);

/** Verbs with which a report says that something is wrong. */
export const FAULT_VERBS =
  wordSet(`crash fail freeze hang break throw leak disappear vanish overlap flicker stall
  return show lose drop ignore display stop time redirect cause give get say close keep misspell`);

/** Verbs that end a compound noun far more often than they follow a subject: "sales report", "settings export". */
export const NOUN_VERBS =
  wordSet(`report list view search filter export import record log request order plan schedule
  map design display preview review update upload download link email message label tag profile format index
  count total estimate forecast score rate type name group process support access control guide document invoice
  budget store queue check test release version audit alert transfer form balance`);
