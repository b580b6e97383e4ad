CREATE TABLE `account_links` (
	`hash` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`purpose` text NOT NULL,
	`expires_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `two_factors` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`secret` text NOT NULL,
	`backup_codes` text NOT NULL,
	`verified` integer,
	`failed_verification_count` integer,
	`locked_until` integer,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `two_factors_by_user` ON `two_factors` (`user_id`);--> statement-breakpoint
CREATE TABLE `guest_waits` (
	`team_id` text NOT NULL,
	`subject_id` text NOT NULL,
	`topic` text NOT NULL,
	`guest_id` text NOT NULL,
	`created_at` text NOT NULL,
	PRIMARY KEY(`subject_id`, `topic`, `guest_id`),
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `answer_checks` (
	`number` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text GENERATED ALWAYS AS ('AC-' || number) STORED NOT NULL,
	`created_at` text NOT NULL,
	`team_id` text NOT NULL,
	`story_id` text NOT NULL,
	`question_id` text NOT NULL,
	`person_id` text NOT NULL,
	`statement` text NOT NULL,
	`other_statement` text NOT NULL,
	`closes_at` text NOT NULL,
	`verdict` text,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`story_id`) REFERENCES `stories`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `answer_checks_id_unique` ON `answer_checks` (`id`);--> statement-breakpoint
CREATE INDEX `answer_checks_by_story` ON `answer_checks` (`story_id`);--> statement-breakpoint
CREATE TABLE `connections` (
	`number` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text GENERATED ALWAYS AS ('CON-' || number) STORED NOT NULL,
	`created_at` text NOT NULL,
	`team_id` text NOT NULL,
	`kind` text NOT NULL,
	`url` text NOT NULL,
	`login` text NOT NULL,
	`auth` text NOT NULL,
	`encrypted_credentials` text NOT NULL,
	`encrypted_webhook_secret` text NOT NULL,
	`story_label` text NOT NULL,
	`creates_issues` integer DEFAULT false NOT NULL,
	`bots` text NOT NULL,
	`poll_seconds` integer NOT NULL,
	`last_success_at` text,
	`last_delivery_at` text,
	`last_error` text,
	`last_error_at` text,
	`failing_job` text,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `connections_id_unique` ON `connections` (`id`);--> statement-breakpoint
CREATE TABLE `forge_accounts` (
	`team_id` text NOT NULL,
	`connection_id` text NOT NULL,
	`member_id` text NOT NULL,
	`account_id` text NOT NULL,
	`login` text NOT NULL,
	PRIMARY KEY(`connection_id`, `member_id`),
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`connection_id`) REFERENCES `connections`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `forge_items` (
	`team_id` text NOT NULL,
	`repository_url` text NOT NULL,
	`number` integer NOT NULL,
	`created_at` text NOT NULL,
	`url` text NOT NULL,
	`task_id` text,
	`story_id` text,
	`pull_request` text,
	`issue` text,
	`published` text DEFAULT '{}' NOT NULL,
	`queued_commit` text,
	PRIMARY KEY(`team_id`, `repository_url`, `number`),
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `forge_items_by_task` ON `forge_items` (`task_id`);--> statement-breakpoint
CREATE INDEX `forge_items_by_story` ON `forge_items` (`story_id`);--> statement-breakpoint
CREATE TABLE `forge_repositories` (
	`number` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text GENERATED ALWAYS AS ('REPO-' || number) STORED NOT NULL,
	`created_at` text NOT NULL,
	`team_id` text NOT NULL,
	`connection_id` text NOT NULL,
	`name` text NOT NULL,
	`url` text NOT NULL,
	`cursor` text NOT NULL,
	`tip` text,
	`recorded_tip` text,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`connection_id`) REFERENCES `connections`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `forge_repositories_id_unique` ON `forge_repositories` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `forge_repositories_by_url` ON `forge_repositories` (`team_id`,`url`);--> statement-breakpoint
CREATE TABLE `changes` (
	`number` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`team_id` text NOT NULL,
	`task_id` text NOT NULL,
	`repository` text NOT NULL,
	`landed_at` text NOT NULL,
	`traced` integer DEFAULT false NOT NULL,
	`fixed_at` text,
	`is_fix` integer DEFAULT false NOT NULL,
	`writer` text NOT NULL,
	`with_tests` integer DEFAULT false NOT NULL,
	`reviewed` integer DEFAULT false NOT NULL,
	`added` integer NOT NULL,
	`risk` real NOT NULL,
	`folders` text NOT NULL,
	`sha` text,
	`fingerprint` text,
	`subject` text NOT NULL,
	`risk_reasons` text NOT NULL,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`task_id`) REFERENCES `tasks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `changes_by_time` ON `changes` (`team_id`,`landed_at`);--> statement-breakpoint
CREATE INDEX `changes_by_repository` ON `changes` (`team_id`,`repository`,`landed_at`);--> statement-breakpoint
CREATE INDEX `changes_by_task` ON `changes` (`task_id`);--> statement-breakpoint
CREATE TABLE `fixed_files` (
	`team_id` text NOT NULL,
	`path` text NOT NULL,
	`repository` text NOT NULL,
	`fixed_at` text NOT NULL,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `fixed_files_by_path` ON `fixed_files` (`team_id`,`path`,`fixed_at`);--> statement-breakpoint
CREATE TABLE `follow_ups` (
	`number` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text GENERATED ALWAYS AS ('FU-' || number) STORED NOT NULL,
	`created_at` text NOT NULL,
	`team_id` text NOT NULL,
	`change_number` integer NOT NULL,
	`fix_number` integer NOT NULL,
	`dismissed_by` text,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`change_number`) REFERENCES `changes`(`number`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`fix_number`) REFERENCES `changes`(`number`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `follow_ups_id_unique` ON `follow_ups` (`id`);--> statement-breakpoint
CREATE UNIQUE INDEX `follow_ups_by_change` ON `follow_ups` (`change_number`,`fix_number`);--> statement-breakpoint
CREATE TABLE `model_connections` (
	`team_id` text PRIMARY KEY NOT NULL,
	`api` text NOT NULL,
	`url` text NOT NULL,
	`model` text NOT NULL,
	`encrypted_key` text,
	`jobs` text NOT NULL,
	`monthly_tokens` integer NOT NULL,
	`timeout_seconds` integer NOT NULL,
	`version` integer NOT NULL,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `model_proposals` (
	`number` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text GENERATED ALWAYS AS ('MP-' || number) STORED NOT NULL,
	`created_at` text NOT NULL,
	`team_id` text NOT NULL,
	`kind` text NOT NULL,
	`tokens` integer NOT NULL,
	`subject_id` text NOT NULL,
	`page_id` text NOT NULL,
	`model` text NOT NULL,
	`prompt_version` text NOT NULL,
	`input_hash` text NOT NULL,
	`failure` text,
	`said` text,
	`reply` text,
	FOREIGN KEY (`team_id`) REFERENCES `teams`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `model_proposals_id_unique` ON `model_proposals` (`id`);--> statement-breakpoint
CREATE INDEX `model_proposals_by_time` ON `model_proposals` (`team_id`,`created_at`,`kind`,`tokens`);--> statement-breakpoint
CREATE INDEX `model_proposals_by_page` ON `model_proposals` (`page_id`);--> statement-breakpoint
CREATE INDEX `model_proposals_by_input` ON `model_proposals` (`input_hash`);--> statement-breakpoint
ALTER TABLE `users` ADD `two_factor_enabled` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `gate_decisions` ADD `title` text;--> statement-breakpoint
ALTER TABLE `gate_decisions` ADD `step_keys` text;--> statement-breakpoint
ALTER TABLE `gate_decisions` ADD `brief` text;--> statement-breakpoint
ALTER TABLE `plans` ADD `decisions` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `plans` ADD `editor_ids` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `webhooks` ADD `disabled_at` text;--> statement-breakpoint
ALTER TABLE `webhooks` ADD `paused_until` text;--> statement-breakpoint
ALTER TABLE `conflicts` ADD `insisting_ids` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `conflicts` ADD `rulings` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `stakeholders` ADD `removed` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `members` ADD `time_zone` text;--> statement-breakpoint
ALTER TABLE `story_answers` ADD `is_constraint` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `story_answers` ADD `judgement` text;--> statement-breakpoint
ALTER TABLE `story_questions` ADD `shape` text;--> statement-breakpoint
ALTER TABLE `task_commits` ADD `traced` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `task_commits` ADD `fingerprint` text;--> statement-breakpoint
CREATE INDEX `task_commits_by_fingerprint` ON `task_commits` (`fingerprint`) WHERE fingerprint is not null;--> statement-breakpoint
ALTER TABLE `tasks` ADD `file_readings` text;--> statement-breakpoint
ALTER TABLE `tasks` ADD `content` text;--> statement-breakpoint
ALTER TABLE `tasks` ADD `content_commit` text;--> statement-breakpoint
ALTER TABLE `tasks` ADD `review_blocked_by` text;--> statement-breakpoint
ALTER TABLE `tasks` ADD `review_wanted` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `tasks` ADD `provisional_floor` text;--> statement-breakpoint
ALTER TABLE `check_reviews` ADD `own_work` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `check_reviews` ADD `withdrawn_at` text;--> statement-breakpoint
ALTER TABLE `check_runs` ADD `holds_merge` integer DEFAULT false NOT NULL;--> statement-breakpoint
DROP INDEX `ratings_by_time`;--> statement-breakpoint
ALTER TABLE `ratings` ADD `detected_tier` text;--> statement-breakpoint
CREATE INDEX `ratings_by_time` ON `ratings` (`team_id`,`created_at`,`picked`,`rating`,`tier`,`right_tier`,`detected_tier`);--> statement-breakpoint
UPDATE `ratings` SET `detected_tier` = (SELECT `detected_tier` FROM `tasks` WHERE `tasks`.`id` = `ratings`.`task_id`);
