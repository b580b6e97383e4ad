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
ALTER TABLE `webhooks` ADD `disabled_at` text;--> statement-breakpoint
ALTER TABLE `webhooks` ADD `paused_until` text;